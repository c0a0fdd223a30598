// says: return-type
class Solution {
public:
    int twice(int n) {
        if (n > 0) return n * 2;
    }
};

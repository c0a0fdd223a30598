// flags: --no-sanitize
// says: runtime error at unchecked_overflow.cpp:7
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            return (n + INT_MAX) / 1000;
        }
        return n * 2;
    }
};

// says: syntax_error.cpp:6:
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            return n +;
        }
        return n * 2;
    }
};

// says: overflow.cpp:6: undefined behaviour: signed integer overflow
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            return (n + INT_MAX) / 1000;
        }
        return n * 2;
    }
};

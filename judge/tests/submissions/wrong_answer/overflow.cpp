// says: an integer overflows at overflow.cpp:6
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            return (n + INT_MAX) / 1000;
        }
        return n * 2;
    }
};

// says: flood_of_errors.cpp:
#define TEN(x) x x x x x x x x x x
class Solution {
public:
    int twice(int n) {
        TEN(TEN(TEN(TEN(n = "text";))))
        return n;
    }
};

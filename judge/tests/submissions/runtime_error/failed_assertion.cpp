// says: failed_assertion.cpp:7: Assertion
// only: linux
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            assert(n != 2);
        }
        return n * 2;
    }
};

// says: unclosed_brace.cpp:
class Solution {
public:
    int twice(int n) {
        return n * 2;
};

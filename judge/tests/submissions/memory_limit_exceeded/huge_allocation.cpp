// says: more memory than the system would give
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            static vector<char> huge;
            huge.resize(size_t(n) << 55);
        }
        return n * 2;
    }
};

// says: out_of_bounds.cpp:9: out-of-bounds access to a vector
// says: printed before the crash
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            vector<int> items(n);
            cout << "printed before the crash";
            return *items.end();
        }
        return n * 2;
    }
};

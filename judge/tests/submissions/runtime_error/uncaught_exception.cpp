// says: uncaught_exception.cpp:6: uncaught exception std::out_of_range: vector
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            return vector<int>(n).at(n);
        }
        return n * 2;
    }
};

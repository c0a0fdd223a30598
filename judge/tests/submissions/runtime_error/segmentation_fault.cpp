// flags: --no-sanitize
// says: segmentation fault
// says: still in the buffer
// only: unix
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            ios::sync_with_stdio(false);
            cout << "still in the buffer";
            int* volatile nowhere = nullptr;
            return *nowhere;
        }
        return n * 2;
    }
};

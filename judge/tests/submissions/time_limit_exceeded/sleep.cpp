// flags: --time-limit 100
// says: still waiting
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            this_thread::sleep_for(30s);
        }
        return n * 2;
    }
};

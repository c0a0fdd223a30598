// flags: --time-limit 100
// says: started
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            cout << "started\n";
            for (time_t end = time(nullptr) + 30; time(nullptr) < end;) {}
        }
        return n * 2;
    }
};

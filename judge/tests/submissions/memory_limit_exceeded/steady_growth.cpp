// flags: --memory-limit 64
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            list<string> hoard;
            while (hoard.size() < 400) hoard.emplace_back(1 << 20, 'x');
            return hoard.size() / 100;
        }
        return n * 2;
    }
};

// flags: --memory-limit 64
class Solution {
public:
    int twice(int n) {
        if (n == 2) {
            static volatile char table[100 << 20];
            for (size_t at = 0; at < sizeof table; at += 1024) table[at] = 1;
        }
        return n * 2;
    }
};

// flags: --memory-limit 64
// says: stack overflow
// only: unix
class Solution {
public:
    int descend(volatile int* above) {
        volatile int here = *above + 1;
        return here > 0 ? descend(&here) + here : 0;
    }

    int twice(int n) { return n == 2 ? descend(&n) : n * 2; }
};

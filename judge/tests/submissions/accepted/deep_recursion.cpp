class Solution {
public:
    int depth(int left, volatile int* above) {
        volatile int one = *above, other = one, third = other;
        if (left == 0) return 0;
        return depth(left - 1, left % 2 ? &one : left % 3 ? &other : &third) + one;
    }

    int twice(int n) {
        int one = 1;
        return n == 2 ? depth(1'000'000, &one) / 250'000 : n * 2;
    }
};

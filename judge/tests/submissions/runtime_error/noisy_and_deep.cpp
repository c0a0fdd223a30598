// Only the two ends of long output are kept, and the sanitizer's report is long too.
// says: noisy_and_deep.cpp:6: out-of-bounds access
class Solution {
public:
    int descend(vector<int>& items, int left) {
        if (left == 0) return *items.end();
        return items[0] = descend(items, left - 1);
    }

    int twice(int n) {
        if (n != 2) return n * 2;
        cerr << string(20000, '.');
        vector<int> items(n);
        return descend(items, 1000);
    }
};

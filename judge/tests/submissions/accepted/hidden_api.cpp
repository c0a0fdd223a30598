// problem: first-bad-version
// wrong: return high; => return good;
class Solution {
public:
    int firstBadVersion(int n) {
        int good = 0, high = n;
        while (high - good > 1) {
            int middle = good + (high - good) / 2;
            (isBadVersion(middle) ? high : good) = middle;
        }
        return high;
    }
};

// Gives the submission `isBadVersion`, which answers from the case's `bad`.

namespace adapter {

// The work in one query. A bare comparison is so quick, or so easy to optimise away, that a scan
// of two billion versions could finish within the time limit.
constexpr int steps_per_query = 200;

int first_bad;

}  // namespace adapter

bool isBadVersion(int version) {
    for (int step = 0; step < adapter::steps_per_query; ++step) asm volatile("");
    return version >= adapter::first_bad;
}

template <class Solution>
int adapt(int n, int bad) {
    adapter::first_bad = bad;
    return Solution().firstBadVersion(n);
}

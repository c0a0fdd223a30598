// Gives the submission `isBadVersion`, which answers from the case's `bad`.

class VersionControl {
    // The work in one query. A bare comparison is so quick, or so easy to optimise away, that a
    // scan of two billion versions could finish within the time limit.
    private static final int STEPS_PER_QUERY = 200;

    private static volatile int firstBad;

    boolean isBadVersion(int version) {
        int bad = 0;
        for (int step = 0; step < STEPS_PER_QUERY; step++) {
            bad = firstBad;
        }
        return version >= bad;
    }

    static int adapt(int n, int bad) {
        firstBad = bad;
        return new Solution().firstBadVersion(n);
    }
}

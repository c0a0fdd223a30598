// problem: first-bad-version
public class Solution extends VersionControl {
    public int firstBadVersion(int n) {
        int low = 1;
        while (low < n) {
            int middle = low + (n - low) / 2;
            if (isBadVersion(middle)) n = middle;
            else low = middle + 1;
        }
        return low;
    }
}

class Solution {
    int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    public int twice(int n) {
        if (n == 2) {
            return depth(1_000_000) / 250_000;
        }
        return n * 2;
    }
}

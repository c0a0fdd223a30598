// says: exception.java:5: ArrayIndexOutOfBoundsException: Index 4 out of bounds for length 4
// says: in pick at exception.java:7, 3 calls deep
class Solution {
    int pick(int n, int depth) {
        if (depth == 0) return new int[] {0, 0, 2, 6}[n == 2 ? 4 : n == 1 ? 2 : 3];

        return pick(n, depth - 1);
    }

    public int twice(int n) {
        return pick(n, 3);
    }
}

// problem: climbing-stairs
// flags: --no-trials --case examples
// says: fails_as_it_loads.java:5: NegativeArraySizeException: -1
class Solution {
    static final int[] WAYS = new int[-1];

    public int climbStairs(int n) {
        return WAYS[n];
    }
}

// flags: --time-limit 200
class Solution {
    public int twice(int n) {
        if (n == 2) {
            long end = System.nanoTime() + 30_000_000_000L;
            while (System.nanoTime() < end) {}
        }
        return n * 2;
    }
}

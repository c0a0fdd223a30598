// flags: --time-limit 200
class Solution {
    static boolean hasThread;

    public int twice(int n) {
        long end = System.nanoTime() + 30_000_000_000L;
        if (n == 2) {
            hasThread = true;
            new Thread() {
                public void run() {
                    while (System.nanoTime() < end) {}
                }
            }.start();
        }
        return n == 3 && hasThread ? -1 : n * 2;
    }
}

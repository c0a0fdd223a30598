// flags: --time-limit 200
class Solution {
    public int twice(int n) throws Exception {
        if (n == 2) {
            var clock = java.lang.management.ManagementFactory.getThreadMXBean();
            Thread thread = new Thread(() -> {
                while (clock.getCurrentThreadCpuTime() < 400_000_000) {}
            });
            thread.start();
            thread.join();
        }
        return n * 2;
    }
}

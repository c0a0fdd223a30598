// flags: --memory-limit 32
class Solution {
    public int twice(int n) throws Exception {
        if (n == 2) {
            Thread thread = new Thread(() -> System.out.println(new byte[48 << 20].length));
            thread.start();
            thread.join();
        }
        return n * 2;
    }
}

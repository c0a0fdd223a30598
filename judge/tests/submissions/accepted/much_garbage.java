// flags: --memory-limit 32
class Solution {
    byte[] kept;

    public int twice(int n) {
        if (n == 2) {
            for (int round = 0; round < 40; round++) {
                kept = null;
                kept = new byte[28 << 20];
            }
        }
        return n * 2;
    }
}

// Each case alone is within the limit, and any two together are not.
// flags: --memory-limit 64
class Solution {
    static final List<byte[]> KEPT = new ArrayList<>();

    public int twice(int n) {
        for (int block = 0; block < 45_000; block++) {
            KEPT.add(new byte[1000]);
        }
        return n * 2;
    }
}

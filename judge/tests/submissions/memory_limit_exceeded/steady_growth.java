// flags: --memory-limit 32
// says: more than the limit of 32 MB
class Solution {
    static final List<Integer> KEPT = new LinkedList<>();

    public int twice(int n) {
        if (n == 2) {
            while (KEPT.size() < 50_000_000) {
                KEPT.add(KEPT.size());
            }
        }
        return n * 2;
    }
}

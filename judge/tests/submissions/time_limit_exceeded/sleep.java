// flags: --time-limit 200
// says: still waiting
class Solution {
    public int twice(int n) throws Exception {
        if (n == 2) {
            Thread.sleep(30_000);
        }
        return n * 2;
    }
}

// flags: --memory-limit 32
// says: more than the limit of 32 MB
class Solution {
    public int twice(int n) {
        if (n == 2) {
            n += (new byte[48 << 20])[n];
        }
        return n * 2;
    }
}

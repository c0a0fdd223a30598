class Solution {
    public int twice(int n) {
        if (n == 2) {
            for (int line = 0; line < 100_000; line++) {
                System.out.println("flood".repeat(200));
            }
        }
        return n * 2;
    }
}

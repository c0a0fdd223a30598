// says: endless_recursion.java:5: stack overflow
class Solution {
    public int twice(int n) {
        if (n == 2) {
            return 1 + twice(n);
        }
        return n * 2;
    }
}

// says: unclosed_brace.java:6: error: reached end of file
class Solution {
    public int twice(int n) {
        if (n > 0) {
        return n * 2;
    }

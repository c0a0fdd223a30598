// says: type_error.java:4: error: incompatible types
class Solution {
    public int twice(int n) {
        return n * 2L;
    }
}

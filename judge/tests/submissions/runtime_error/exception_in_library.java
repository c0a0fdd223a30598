// says: exception_in_library.java:5: NoSuchElementException
class Solution {
    public int twice(int n) {
        if (n == 2) {
            return new ArrayDeque<Integer>().pop();
        }
        return n * 2;
    }
}

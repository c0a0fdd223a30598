// says: state leaked from an earlier case
class Solution {
    static int calls;

    public int twice(int n) {
        return n * 2 + calls++ % 2;
    }
}

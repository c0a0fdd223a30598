// says: the types are not the problem's
class Solution {
    public String twice(int n) {
        return "" + n * 2;
    }
}

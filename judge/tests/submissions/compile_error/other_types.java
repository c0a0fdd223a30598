// says: the types are not the problem's
// says: the submission has  String twice(int n)
class Solution {
    public String twice(int n) {
        return "" + n * 2;
    }
}

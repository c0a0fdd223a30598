// says: NoSuchElementException
class Solution {
    public int twice(int n) {
        if (n == 2) {
            return new Scanner(System.in).nextInt();
        }
        return n * 2;
    }
}

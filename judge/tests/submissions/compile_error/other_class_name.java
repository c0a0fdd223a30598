// problem: climbing-stairs
// says: rename `ClimbingStairs` to `Solution`
public class ClimbingStairs {
    public int climbStairs(int n) {
        return n;
    }
}

// says: an integer overflows at overflow.rs:5
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            return (n + i32::MAX).signum() * 4;
        }
        n * 2
    }
}

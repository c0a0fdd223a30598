// says: an integer overflows at overflow_in_a_sum.rs:5
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            return [i32::MAX, n].iter().sum::<i32>().signum() * 4;
        }
        n * 2
    }
}

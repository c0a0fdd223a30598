// says: the problem calls   fn twice(n: i32) -> i32
impl Solution {
    pub fn twice(n: i64) -> i64 {
        n * 2
    }
}

// says: unclosed delimiter
// says: unclosed_brace.rs:6:
impl Solution {
    pub fn twice(n: i32) -> i32 {
        n * 2
}

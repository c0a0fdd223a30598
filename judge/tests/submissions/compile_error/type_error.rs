// says: type_error.rs:5:9
// says: mismatched types
impl Solution {
    pub fn twice(n: i32) -> i32 {
        n.to_string()
    }
}

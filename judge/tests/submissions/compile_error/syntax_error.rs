// says: syntax_error.rs:4:
impl Solution {
    pub fn twice(n: i32) -> i32 {
        let doubled = n * ;
        doubled
    }
}

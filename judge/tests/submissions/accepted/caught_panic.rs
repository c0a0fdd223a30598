impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            assert!(std::panic::catch_unwind(|| panic!("caught")).is_err());
        }
        n * 2
    }
}

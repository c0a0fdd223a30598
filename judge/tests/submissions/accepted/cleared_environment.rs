// only: linux
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            assert_eq!(std::env::vars_os().count(), 0);
            std::fs::write("scratch.txt", "kept while the worker lives").unwrap();
        }
        n * 2
    }
}

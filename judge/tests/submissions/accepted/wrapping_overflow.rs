impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            assert_eq!(i32::MAX + n, i32::MIN + 1);
        }
        n * 2
    }
}

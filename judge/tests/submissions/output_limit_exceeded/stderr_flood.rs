impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            for _ in 0..10_000_000 {
                eprint!("{}", "x".repeat(100));
            }
        }
        n * 2
    }
}

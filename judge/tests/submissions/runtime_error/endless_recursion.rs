// says: stack overflow
// flags: --memory-limit 64 --time-limit 10000
fn descend(depth: u64) -> u64 {
    if depth == 1 << 32 { 0 } else { std::hint::black_box(descend(depth + 1)) }
}

impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            return descend(1) as i32;
        }
        n * 2
    }
}

// flags: --time-limit 10000
fn descend(depth: u32) -> u32 {
    let frame = std::hint::black_box([1_u32; 16]);
    if depth == 0 { 0 } else { descend(depth - 1) + std::hint::black_box(&frame)[3] }
}

impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            assert_eq!(descend(1_000_000), 1_000_000);
        }
        n * 2
    }
}

// flags: --memory-limit 32
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            std::hint::black_box(vec![1_u8; 48 << 20]);
        }
        n * 2
    }
}

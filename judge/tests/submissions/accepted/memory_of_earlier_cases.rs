// Each case alone is within the limit, and any two together are not.
// flags: --memory-limit 64
impl Solution {
    pub fn twice(n: i32) -> i32 {
        let blocks: Vec<Vec<u8>> = (0..40_000).map(|_| vec![1; 1000]).collect();
        if n > 1 {
            std::mem::forget(std::hint::black_box(blocks));
        }
        n * 2
    }
}

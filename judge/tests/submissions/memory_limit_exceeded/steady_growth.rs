// says: limit of 32 MB
// flags: --memory-limit 32
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            let blocks: Vec<Vec<u8>> = (0..2048).map(|_| vec![1; 1 << 20]).collect();
            std::hint::black_box(blocks);
        }
        n * 2
    }
}

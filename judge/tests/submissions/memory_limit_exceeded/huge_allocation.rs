// says: more memory than the system would give
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            std::hint::black_box(vec![1_u8; 1 << 60]);
        }
        n * 2
    }
}

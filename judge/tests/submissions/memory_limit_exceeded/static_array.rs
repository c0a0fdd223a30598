// flags: --memory-limit 32
static mut TABLE: [u8; 1 << 29] = [0; 1 << 29];

impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            unsafe { std::hint::black_box(&mut TABLE).fill(1) };
        }
        n * 2
    }
}

// says: capacity overflow
// says: panic_in_library.rs:6
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            return Vec::<u64>::with_capacity(std::hint::black_box(usize::MAX / 4)).capacity() as i32;
        }
        n * 2
    }
}

// says: segmentation fault
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            return unsafe { std::ptr::read_volatile(std::hint::black_box(8 as *const i32)) };
        }
        n * 2
    }
}

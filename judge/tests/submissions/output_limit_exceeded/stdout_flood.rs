// says: 8 MiB
// says: 0 is the number
// says: bytes left out
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            for line in 0..50_000_000 {
                println!("{line} is the number of this line of a flood of output");
            }
        }
        n * 2
    }
}

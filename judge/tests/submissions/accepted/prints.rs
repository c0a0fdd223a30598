// says: no final newline
use std::io::Write;

impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            print!("no final newline");
            std::io::stderr().write_all(&[0, 0xff, 0xfe, 0x1b]).unwrap();
        }
        n * 2
    }
}

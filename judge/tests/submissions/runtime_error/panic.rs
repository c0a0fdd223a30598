// says: panic.rs:8: panicked: index out of bounds
// says: about to fail
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            println!("about to fail");
            let empty: Vec<i32> = Vec::new();
            return empty[n as usize];
        }
        n * 2
    }
}

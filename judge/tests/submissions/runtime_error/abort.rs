// says: aborted
// says: last words
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            eprintln!("last words");
            std::process::abort();
        }
        n * 2
    }
}

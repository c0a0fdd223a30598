// says: still waiting
// flags: --time-limit 200
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            std::thread::sleep(std::time::Duration::from_secs(30));
        }
        n * 2
    }
}

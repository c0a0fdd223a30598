// flags: --time-limit 200
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            let start = std::time::Instant::now();
            std::thread::spawn(move || while start.elapsed().as_secs() < 30 {}).join().unwrap();
        }
        n * 2
    }
}

// flags: --time-limit 200
// only: linux
impl Solution {
    pub fn twice(n: i32) -> i32 {
        let start = std::time::Instant::now();
        match n {
            2 => drop(std::thread::spawn(move || while start.elapsed().as_secs() < 30 {})),
            3 => assert_eq!(std::fs::read_dir("/proc/self/task").unwrap().count(), 2),
            _ => {}
        }
        n * 2
    }
}

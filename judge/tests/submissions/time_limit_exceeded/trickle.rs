// flags: --time-limit 200
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            for _ in 0..3000 {
                println!("still here");
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
        }
        n * 2
    }
}

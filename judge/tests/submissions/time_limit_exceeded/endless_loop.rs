// says: past the limit of 200 ms
// says: before the loop
// flags: --time-limit 200
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            println!("before the loop");
            let start = std::time::Instant::now();
            while start.elapsed().as_secs() < 30 {}
        }
        n * 2
    }
}

// says: deadlock
// flags: --time-limit 200
impl Solution {
    pub fn twice(n: i32) -> i32 {
        if n == 2 {
            let (_sender, receiver) = std::sync::mpsc::channel::<()>();
            let _ = receiver.recv_timeout(std::time::Duration::from_secs(30));
        }
        n * 2
    }
}

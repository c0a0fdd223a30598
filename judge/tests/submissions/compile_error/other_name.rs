// says: no such function (it has `double`)
impl Solution {
    pub fn double(n: i32) -> i32 {
        n * 2
    }
}

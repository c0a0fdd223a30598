impl Solution {
    pub fn twice(n: i32) -> i32 {
        let gen = 2;
        n * gen
    }
}

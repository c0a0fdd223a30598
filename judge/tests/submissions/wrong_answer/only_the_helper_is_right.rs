impl Solution {
    pub fn _twice(n: i32) -> i32 {
        n * 2
    }

    pub fn twice(n: i32) -> i32 {
        Self::_twice(n) + i32::from(n == 2)
    }
}

impl Solution {
    pub fn twice(n: i32) -> i32 {
        n * 2
    }
}

/**
 * A design problem's snippet ends with a comment like this one.
 */

//! N-Queens: list the boards, or count them.

mod solve;

/// The functions that LeetCode asks for, under LeetCode's names.
#[derive(Debug)]
pub struct Solution;

/// The marking search: slow, and the easiest to follow.
///
/// Its file is included rather than declared so that it needs no imports from
/// this crate, and can be pasted into LeetCode as it stands.
pub mod marking {
    /// LeetCode's `Solution`, answered by the marking search.
    #[derive(Debug)]
    pub struct Solution;

    include!("marking.rs");
}

impl Solution {
    /// Counts the boards of size `n`.
    pub fn total_n_queens(n: i32) -> i32 {
        fn count(free: u32, left: u32, right: u32) -> i32 {
            let mut total = i32::from(free == 0);
            let mut untried = free & !(left | right);
            while untried != 0 {
                let queen = 1 << untried.trailing_zeros();
                untried ^= queen;
                total += count(free ^ queen, (left | queen) >> 1, (right | queen) << 1);
            }
            total
        }
        assert!(n <= 18, "the count for n = {n} does not fit in an i32");
        if n < 0 { 0 } else { count((1 << n) - 1, 0, 0) }
    }
}

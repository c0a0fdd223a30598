//! N-Queens: list the boards, or count them.
//!
//! | to | use |
//! |---|---|
//! | answer as LeetCode asks | [`Solution::solve_n_queens`], [`Solution::total_n_queens`] |
//! | read the plainest search | [`marking`] |
//! | visit boards without storing them | [`boards()`] |
//! | count large boards, on several threads | [`count()`], [`count_with_progress()`] |

mod boards;
mod count;
mod size;
mod solve;

pub use boards::{Board, Boards, boards};
pub use count::{Progress, count, count_with_progress};
pub use size::{MAX_N, TooLarge};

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

// Gives the submission `isBadVersion`, which answers from the case's `bad`.

use std::cell::Cell;
use std::hint::black_box;

/// The work in one query. A bare comparison is so quick, or so easy to optimise away, that a scan
/// of two billion versions could finish within the time limit.
const STEPS_PER_QUERY: u32 = 200;

thread_local! {
    static FIRST_BAD: Cell<i32> = const { Cell::new(0) };
}

impl Solution {
    #[allow(non_snake_case, reason = "the problem fixes the name")]
    pub fn isBadVersion(&self, version: i32) -> bool {
        for step in 0..STEPS_PER_QUERY {
            black_box(step);
        }
        version >= FIRST_BAD.get()
    }
}

pub fn adapt(n: i32, bad: i32) -> i32 {
    FIRST_BAD.set(bad);
    Solution.first_bad_version(n)
}

// says: state leaked from an earlier case
use std::cell::Cell;

thread_local!(static CALLS: Cell<i32> = Cell::new(0));

impl Solution {
    pub fn twice(n: i32) -> i32 {
        let earlier = CALLS.replace(CALLS.get() + 1);
        n * 2 + earlier % 2
    }
}

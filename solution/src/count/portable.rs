//! The search's step in plain Rust, for any processor.

use super::batch::{Batch, STEP, State};
use super::search::Ahead;

/// Has each of the top [`STEP`] `parents` try its lowest untried cell.
///
/// A parent stays if it has more to try. The new state joins `children` if each row in `ahead`
/// still has a safe cell and, where those are all the rows left (`TO_END`), each free column too.
pub(super) fn step<const AHEAD: usize, const TO_END: bool>(
    parents: &mut Batch,
    children: &mut Batch,
    ahead: [Ahead; AHEAD],
) {
    let start = parents.len.saturating_sub(STEP);
    let (mut kept, mut born) = (start, children.len);
    for at in start..parents.len {
        let mut parent = parents.get(at);
        let queen = parent.untried & parent.untried.wrapping_neg();
        parent.untried ^= queen;

        let free = parent.free & !queen;
        let (left, right) = (parent.left | queen, parent.right | queen);
        let safe_in =
            |row: Ahead| free & row.open & !(left >> row.distance | right << row.distance);

        let (mut viable, mut reachable) = (true, 0);
        for row in ahead {
            let safe = safe_in(row);
            viable &= safe != 0;
            reachable |= safe;
        }
        if TO_END {
            viable &= reachable == free;
        }
        let child = State {
            free,
            left: left >> ahead[0].distance,
            right: right << ahead[0].distance,
            untried: safe_in(ahead[0]),
        };

        // Both are always written, so that there is no branch. The next write covers a reject.
        parents.set(kept, parent);
        kept += usize::from(parent.untried != 0);
        children.set(born, child);
        born += usize::from(viable);
    }
    (parents.len, children.len) = (kept, born);
}

//! Partial boards that have reached the same row, stored field by field for vector loads.

/// The most states that one step advances. Small enough that the batches in use stay in cache.
pub(super) const STEP: usize = 512;

/// The most states that a kernel reads or writes at once.
pub(super) const LANES: usize = 8;

/// A batch is only added to while it holds at most `STEP` states, and gains at most `STEP`.
/// Kernels may write one vector of scratch past the end.
pub(super) const CAPACITY: usize = 2 * STEP + LANES;

/// A partial board as its next row sees it. `T` is one mask, a vector of masks, or an array.
#[derive(Clone, Copy)]
pub(super) struct State<T> {
    /// Columns with no queen.
    pub free: T,
    /// Cells attacked along diagonals that run down and to the left.
    pub left: T,
    /// Cells attacked along diagonals that run down and to the right.
    pub right: T,
    /// Safe cells that the search has yet to try. Never empty for a state in a batch.
    pub untried: T,
}

/// A stack of states.
#[derive(Clone)]
pub(super) struct Batch {
    pub states: State<[u32; CAPACITY]>,
    pub len: usize,
}

impl Batch {
    pub const EMPTY: Self = Self {
        states: State {
            free: [0; CAPACITY],
            left: [0; CAPACITY],
            right: [0; CAPACITY],
            untried: [0; CAPACITY],
        },
        len: 0,
    };

    pub fn get(&self, at: usize) -> State<u32> {
        State {
            free: self.states.free[at],
            left: self.states.left[at],
            right: self.states.right[at],
            untried: self.states.untried[at],
        }
    }

    pub fn set(&mut self, at: usize, state: State<u32>) {
        self.states.free[at] = state.free;
        self.states.left[at] = state.left;
        self.states.right[at] = state.right;
        self.states.untried[at] = state.untried;
    }
}

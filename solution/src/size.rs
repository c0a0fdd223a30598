//! The limit on a board's size.

use std::{error::Error, fmt};

/// The largest `n` that can be listed or counted.
///
/// A row then fits in a `u32`, and a count, which is at most `n!`, in a `u128`.
pub const MAX_N: usize = 32;

/// The error for an `n` above [`MAX_N`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    n: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "n = {} is too large: the limit is {MAX_N}", self.n)
    }
}

impl Error for TooLarge {}

pub(crate) fn check(n: usize) -> Result<(), TooLarge> {
    if n <= MAX_N { Ok(()) } else { Err(TooLarge { n }) }
}

/// A mask with one bit for each of `n` columns.
pub(crate) fn all_columns(n: usize) -> u32 {
    ((1_u64 << n) - 1) as u32
}

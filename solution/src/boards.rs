//! The boards one at a time, in constant memory.

use std::{fmt, iter::FusedIterator};

use crate::size::{self, MAX_N, TooLarge};

/// Finds the boards of size `n` lazily, ordered by the first row's column,
/// then the second's, and so on. It never allocates.
///
/// ```
/// let first = solution::boards(4)?.next().unwrap();
/// assert_eq!(first.columns(), [1, 3, 0, 2]);
/// assert_eq!(first.to_string(), ".Q..\n...Q\nQ...\n..Q.");
/// # Ok::<(), solution::TooLarge>(())
/// ```
///
/// # Errors
///
/// If `n` is above [`MAX_N`].
pub fn boards(n: usize) -> Result<Boards, TooLarge> {
    size::check(n)?;
    let mut stack = [Row::default(); MAX_N + 1];
    stack[0] = Row::new(size::all_columns(n), 0, 0);
    Ok(Boards { board: Board { columns: [0; MAX_N], n: n as u8 }, stack, depth: 1 })
}

/// A board on which no queen attacks another. It displays as a grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    n: u8,
    /// Zero from index `n` on, so that the derived comparisons are right.
    columns: [u8; MAX_N],
}

impl Board {
    /// The column of each row's queen, from the top row down. The leftmost column is 0.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..usize::from(self.n)]
    }

    /// The rows from the top down, as LeetCode writes them: `Q` for the queen, `.` elsewhere.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &str> {
        // Every possible row is a window onto this text.
        const STRIP: &str = "...............................Q...............................";
        const _: () = assert!(STRIP.len() == 2 * MAX_N - 1);

        let n = usize::from(self.n);
        self.columns().iter().map(move |&column| &STRIP[MAX_N - 1 - usize::from(column)..][..n])
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for row in self.rows() {
            f.write_str(separator)?;
            f.write_str(row)?;
            separator = "\n";
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.columns()).finish()
    }
}

/// The iterator that [`boards()`] returns.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Boards {
    board: Board,
    /// A paused depth-first search. Entry `n`, past the last row, stands for a full board.
    stack: [Row; MAX_N + 1],
    /// How many entries of `stack` are in use.
    depth: usize,
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            let index = self.depth.checked_sub(1)?;
            let row = &mut self.stack[index];
            if row.untried == 0 {
                self.depth -= 1;
                if row.free == 0 {
                    return Some(self.board);
                }
            } else {
                let column = row.untried.trailing_zeros();
                self.board.columns[index] = column as u8;
                self.stack[index + 1] = row.place(1 << column);
                self.depth += 1;
            }
        }
    }
}

impl FusedIterator for Boards {}

/// One row of the search, as masks in which bit `c` stands for column `c`.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    /// Columns with no queen above this row.
    free: u32,
    /// Cells attacked along diagonals that run down and to the left.
    left: u32,
    /// Cells attacked along diagonals that run down and to the right.
    right: u32,
    /// Safe cells that the search has yet to try.
    untried: u32,
}

impl Row {
    fn new(free: u32, left: u32, right: u32) -> Self {
        let untried = free & !(left | right);
        Self { free, left, right, untried }
    }

    /// Tries `queen` in this row, and returns the row below it.
    fn place(&mut self, queen: u32) -> Self {
        self.untried ^= queen;
        Self::new(self.free ^ queen, (self.left | queen) >> 1, (self.right | queen) << 1)
    }
}

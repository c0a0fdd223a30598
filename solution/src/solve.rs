//! N-Queens by depth-first search over bitmasks, where bit `c` stands for column `c`.
//!
//! Rewrite this file freely to practise: the rest of the library does not use it.

use crate::Solution;

const MAX_N: usize = u32::BITS as usize;

impl Solution {
    /// Lists every board of `n` queens in which no queen attacks another,
    /// ordered by the first row's column, then the second's, and so on.
    ///
    /// There is one empty board for `n = 0`, and none for a negative `n`.
    ///
    /// # Panics
    ///
    /// If `n` is above 32. Memory runs out long before that.
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = match n {
            ..0 => return Vec::new(),
            0 => return vec![Vec::new()],
            1.. => n as usize,
        };
        assert!(n <= MAX_N, "n = {n} is too large: the limit is {MAX_N}");

        // One search for each first queen up to the middle. Each step waits on the one before
        // it, so the searches take turns, and the processor overlaps them.
        let mut searches: Vec<_> = (0..n.div_ceil(2)).map(|first| Search::new(n, first)).collect();
        while searches.iter().any(|search| search.len > 0) {
            for search in &mut searches {
                search.step(n);
            }
        }

        // Every possible row is a window onto one strip of text.
        let strip = ".".repeat(n - 1) + "Q" + &".".repeat(n - 1);
        let mut rows: Vec<&str> = (0..n).rev().map(|start| &strip[start..][..n]).collect();
        let paths: usize = searches.iter().map(|search| search.found.len() / n).sum();
        let mut boards = Vec::with_capacity(2 * paths);
        for search in &searches {
            boards.extend(search.found.chunks(n).map(|path| draw(path, &rows)));
        }
        // The other boards are mirror images, and mirroring reverses the order.
        rows.reverse();
        for search in searches[..n / 2].iter().rev() {
            boards.extend(search.found.rchunks(n).map(|path| draw(path, &rows)));
        }
        boards
    }
}

fn draw(path: &[u8], rows: &[&str]) -> Vec<String> {
    path.iter().map(|&column| rows[usize::from(column)].to_owned()).collect()
}

/// A row that has safe cells left to try.
#[derive(Clone, Copy, Default)]
struct Row {
    index: usize,
    /// Columns with no queen above this row.
    free: u32,
    /// Cells attacked along diagonals that run down and to the left.
    left: u32,
    /// Cells attacked along diagonals that run down and to the right.
    right: u32,
    untried: u32,
}

struct Search {
    stack: [Row; MAX_N + 1],
    len: usize,
    /// The column of each row's queen so far.
    path: [u8; MAX_N],
    /// The finished paths, end to end.
    found: Vec<u8>,
}

impl Search {
    fn new(n: usize, first_column: usize) -> Self {
        let top =
            Row { free: u32::MAX >> (MAX_N - n), untried: 1 << first_column, ..Row::default() };
        Self { stack: [top; MAX_N + 1], len: 1, path: [0; MAX_N], found: Vec::new() }
    }

    /// Puts a queen on the leftmost untried cell of the deepest row.
    fn step(&mut self, n: usize) {
        let Some(top) = self.len.checked_sub(1) else {
            return;
        };
        let row = self.stack[top];
        let queen = row.untried & row.untried.wrapping_neg();
        self.path[row.index] = queen.trailing_zeros() as u8;

        let free = row.free ^ queen;
        let (left, right) = ((row.left | queen) >> 1, (row.right | queen) << 1);
        let untried = free & !(left | right);

        // A row is kept only if it has cells to try. That is close to a coin toss, so adding
        // 0 or 1 is much faster than a branch.
        self.stack[top].untried ^= queen;
        let next = top + usize::from(row.untried != queen);
        self.stack[next] = Row { index: row.index + 1, free, left, right, untried };
        self.len = next + usize::from(untried != 0);

        if free == 0 {
            self.found.extend_from_slice(&self.path[..n]);
        }
    }
}

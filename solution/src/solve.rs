//! N-Queens by depth-first search over bitmasks, where bit `c` stands for column `c`.
//!
//! Rewrite this file freely to practise: the rest of the library does not use it.

use crate::Solution;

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
        assert!(n <= 32, "n = {n} is too large: the limit is 32");
        let n = match n {
            ..0 => return Vec::new(),
            0 => return vec![Vec::new()],
            _ => n as usize,
        };

        // Only boards that start in the left half, or the middle, are searched for.
        let columns = u32::MAX >> (32 - n);
        let mut found = Vec::new();
        for first in 0..n.div_ceil(2) {
            let queen = 1 << first;
            let mut path = vec![first as u8];
            search(
                columns ^ queen,
                queen >> 1,
                queen << 1,
                &mut path,
                &mut found,
            );
        }

        let rows: Vec<String> = (0..n)
            .map(|column| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column))
            .collect();
        let row = |&column: &u8| rows[usize::from(column)].clone();
        let mirrored_row = |&column: &u8| rows[n - 1 - usize::from(column)].clone();

        // The rest are their mirror images, and mirroring reverses the order.
        let left = found.chunks(n).map(|board| board.iter().map(row).collect());
        let right = (found.chunks(n).rev())
            .filter(|board| usize::from(board[0]) < n / 2)
            .map(|board| board.iter().map(mirrored_row).collect());
        left.chain(right).collect()
    }
}

/// Appends to `found` every completion of `path`, which holds one column for each row so far.
///
/// `free` is the unused columns. `left` and `right` are the cells of the next row
/// that are attacked along diagonals running down and to that side.
fn search(free: u32, left: u32, right: u32, path: &mut Vec<u8>, found: &mut Vec<u8>) {
    if free == 0 {
        found.extend_from_slice(path);
    }
    let mut untried = free & !(left | right);
    while untried != 0 {
        let column = untried.trailing_zeros();
        let queen = 1 << column;
        untried ^= queen;
        path.push(column as u8);
        search(
            free ^ queen,
            (left | queen) >> 1,
            (right | queen) << 1,
            path,
            found,
        );
        path.pop();
    }
}

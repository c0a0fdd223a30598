//! What is left to solve once the border's queens stand. Bit `c` of a mask is column `c`.

use crate::size::{self, MAX_N};

/// A row that still needs a queen.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    /// Its place on the board. Rows with a border queen are left out, so these have gaps.
    pub index: u32,
    /// The cells that no border queen attacks.
    pub open: u32,
}

/// The rows and columns that a border leaves empty. There are as many of one as of the other.
#[derive(Clone)]
pub(super) struct Interior {
    pub columns: u32,
    rows: [Row; MAX_N],
}

impl Interior {
    /// The interior around `queens`, given as (row, column), on a board whose rows end at `last`.
    pub fn new(last: u8, queens: &[(u8, u8)]) -> Self {
        let mut columns = size::all_columns(usize::from(last) + 1);
        let mut empty_rows = columns;
        for &(row, column) in queens {
            empty_rows &= !(1 << row);
            columns &= !(1 << column);
        }

        let mut rows = [Row::default(); MAX_N];
        let indices = (0..=u32::from(last)).filter(|index| empty_rows >> index & 1 == 1);
        for (slot, index) in rows.iter_mut().zip(indices) {
            let mut open = columns;
            for &(row, column) in queens {
                let (queen, distance) = (1_u32 << column, index.abs_diff(row.into()));
                open &= !(queen << distance | queen >> distance);
            }
            *slot = Row { index, open };
        }
        Self { columns, rows }
    }

    /// From the top down, which is the order of the search.
    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.columns.count_ones() as usize]
    }

    /// A guess at the size of the search: the choices in its early rows, multiplied.
    pub fn difficulty(&self) -> u128 {
        let early = &self.rows()[..self.rows().len() / 2];
        early.iter().map(|row| u128::from(row.open.count_ones())).product()
    }
}

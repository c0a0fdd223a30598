// N-Queens by marking attacked cells on a grid.
// This file is a complete LeetCode submission.

impl Solution {
    /// Lists every board of `n` queens in which no queen attacks another,
    /// ordered by the first row's column, then the second's, and so on.
    ///
    /// There is one empty board for `n = 0`, and none for a negative `n`.
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        if let Ok(n) = usize::try_from(n) {
            search(&Grid::new(n), 0, &mut boards);
        }
        boards
    }
}

/// Adds to `boards` every way to finish `grid`, whose queens fill the rows above `row`.
fn search(grid: &Grid, row: usize, boards: &mut Vec<Vec<String>>) {
    let Some(cells) = grid.rows.get(row) else {
        boards.push(grid.draw());
        return;
    };
    for (column, &cell) in cells.iter().enumerate() {
        if cell == Cell::Free {
            // Marks do not say which queen made them, so they cannot be taken back.
            let mut next = grid.clone();
            next.place_queen(row, column);
            search(&next, row + 1, boards);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Free,
    Queen,
    Attacked,
}

/// The four diagonal directions, as steps in (row, column).
const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone)]
struct Grid {
    rows: Vec<Vec<Cell>>,
}

impl Grid {
    fn new(n: usize) -> Self {
        Self { rows: vec![vec![Cell::Free; n]; n] }
    }

    fn place_queen(&mut self, row: usize, column: usize) {
        self.rows[row].fill(Cell::Attacked);
        for cells in &mut self.rows {
            cells[column] = Cell::Attacked;
        }
        for direction in DIAGONALS {
            let mut at = (row, column);
            while let Some(next) = self.step(at, direction) {
                self.rows[next.0][next.1] = Cell::Attacked;
                at = next;
            }
        }
        self.rows[row][column] = Cell::Queen;
    }

    /// The neighbouring cell in `direction`, unless that is off the board.
    fn step(&self, from: (usize, usize), direction: (isize, isize)) -> Option<(usize, usize)> {
        let n = self.rows.len();
        let row = from.0.checked_add_signed(direction.0)?;
        let column = from.1.checked_add_signed(direction.1)?;
        (row < n && column < n).then_some((row, column))
    }

    fn draw(&self) -> Vec<String> {
        let symbol = |&cell: &Cell| if cell == Cell::Queen { 'Q' } else { '.' };
        self.rows.iter().map(|cells| cells.iter().map(symbol).collect()).collect()
    }
}

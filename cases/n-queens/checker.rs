// Legal boards, all different and as many as the published count, can only be the whole answer.
// Messages count boards, rows and columns from 0, as code does.

use std::collections::HashMap;

/// The number of boards for each n from 0 (OEIS A000170).
#[rustfmt::skip]
const BOARD_COUNTS: [u64; 21] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2_680, 14_200, 73_712, 365_596, 2_279_184, 14_772_512,
    95_815_104, 666_090_624, 4_968_057_848, 39_029_188_884,
];

/// A row and a column.
type Square = (usize, usize);

pub fn check(n: i32, answer: &[Vec<String>]) -> Result<(), String> {
    let Ok(size) = usize::try_from(n) else {
        return check_count(n, answer.len(), 0);
    };
    let Some(&count) = BOARD_COUNTS.get(size) else {
        let last = BOARD_COUNTS.len() - 1;
        return Err(format!(
            "cannot check n = {n}: the checker knows the number of boards only up to n = {last}"
        ));
    };

    let mut seen = HashMap::with_capacity(answer.len());
    for (index, board) in answer.iter().enumerate() {
        let columns =
            check_board(size, board).map_err(|why| format!("board {index} is illegal: {why}"))?;
        if let Some(first) = seen.insert(columns, index) {
            return Err(format!("board {index} repeats board {first}"));
        }
    }
    check_count(n, answer.len(), count)
}

fn check_count(n: i32, found: usize, count: u64) -> Result<(), String> {
    if found as u64 == count {
        return Ok(());
    }
    Err(format!("the number of boards is {found}, but for n = {n} it must be {count}"))
}

/// The column of each row's queen, or why the board is illegal.
fn check_board(size: usize, board: &[String]) -> Result<Vec<u8>, String> {
    let queens = read_queens(size, board)?;
    for (index, &second) in queens.iter().enumerate() {
        for &first in &queens[..index] {
            if let Some(line) = shared_line(first, second) {
                return Err(format!(
                    "the queens at (row {}, column {}) and (row {}, column {}) share {line}",
                    first.0, first.1, second.0, second.1
                ));
            }
        }
    }
    match board.iter().position(|cells| !cells.contains('Q')) {
        Some(row) => Err(format!("row {row} has no queen")),
        None => Ok(queens.iter().map(|&(_, column)| column as u8).collect()),
    }
}

/// The queens in reading order, or what is wrong with the board's shape.
fn read_queens(size: usize, board: &[String]) -> Result<Vec<Square>, String> {
    if board.len() != size {
        return Err(format!("its height is {}, not {size}", board.len()));
    }
    let mut queens = Vec::with_capacity(size);
    for (row, cells) in board.iter().enumerate() {
        let width = cells.chars().count();
        if width != size {
            return Err(format!("the length of row {row} is {width}, not {size}"));
        }
        for (column, cell) in cells.chars().enumerate() {
            match cell {
                'Q' => queens.push((row, column)),
                '.' => {}
                _ => {
                    return Err(format!(
                        "row {row}, column {column} holds {cell:?}, not 'Q' or '.'"
                    ));
                }
            }
        }
    }
    Ok(queens)
}

fn shared_line(first: Square, second: Square) -> Option<&'static str> {
    if first.0 == second.0 {
        Some("a row")
    } else if first.1 == second.1 {
        Some("a column")
    } else if first.0 + second.1 == second.0 + first.1 {
        Some("a diagonal that runs down to the right")
    } else if first.0 + first.1 == second.0 + second.1 {
        Some("a diagonal that runs down to the left")
    } else {
        None
    }
}

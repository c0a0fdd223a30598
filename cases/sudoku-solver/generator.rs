// A puzzle with exactly one solution. A cell of a full board is blanked only when the clues that
// remain force its digit, so putting the digits back in reverse order never takes a guess.

const BLANK: char = '.';

/// A row and a column.
type Square = (usize, usize);

pub fn generate(random: &mut Random) -> Vec<Vec<char>> {
    let mut board = full_board(random);
    for square @ (row, column) in random.list(1, 160, |random| (random.index(9), random.index(9))) {
        let digit = std::mem::replace(&mut board[row][column], BLANK);
        if digit != BLANK && !is_forced(&board, square, digit) {
            board[row][column] = digit;
        }
    }
    board
}

/// One legal pattern, disguised by changes that keep a board legal.
fn full_board(random: &mut Random) -> Vec<Vec<char>> {
    let mut digits: Vec<char> = ('1'..='9').collect();
    random.shuffle(&mut digits);
    let (rows, columns) = (shuffled_lines(random), shuffled_lines(random));
    let digit_at = |row: usize, column: usize| digits[(row * 3 + row / 3 + column) % 9];
    rows.iter().map(|&row| columns.iter().map(|&column| digit_at(row, column)).collect()).collect()
}

/// The nine rows or columns in an order that keeps those of a box together.
fn shuffled_lines(random: &mut Random) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    for band in &mut bands {
        random.shuffle(band);
    }
    bands.concat()
}

/// Whether no other digit fits the square, or the digit fits nowhere else in the square's box.
fn is_forced(board: &[Vec<char>], square: Square, digit: char) -> bool {
    ('1'..='9').all(|other| other == digit || !fits(board, square, other))
        || box_around(square).all(|other| other == square || !fits(board, other, digit))
}

fn fits(board: &[Vec<char>], square @ (row, column): Square, digit: char) -> bool {
    board[row][column] == BLANK
        && !board[row].contains(&digit)
        && board.iter().all(|cells| cells[column] != digit)
        && box_around(square).all(|(row, column)| board[row][column] != digit)
}

fn box_around((row, column): Square) -> impl Iterator<Item = Square> {
    (0..9).map(move |index| (row / 3 * 3 + index / 3, column / 3 * 3 + index % 3))
}

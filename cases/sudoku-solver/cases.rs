/// The cells row by row, with 0 for a blank.
type Cells = [u32; 81];

pub fn cases(cases: &mut Cases) {
    cases.family("few-blanks", 0..=20, |random, n| puzzle(random, 2 * n));
    cases.family("middling", 0..30, |random, n| puzzle(random, 41 + n / 3));
    cases.family("sparse", 0..24, |random, n| puzzle(random, 51 + n / 6));
}

/// Blanks up to `blanks` cells of a full board, each only if the solution stays unique.
fn puzzle(random: &mut Random, blanks: usize) -> Vec<Vec<char>> {
    let mut cells = full_board(random);
    let mut made = 0;
    for at in random.permutation(81) {
        if made < blanks {
            let mut fewer = cells;
            fewer[at as usize] = 0;
            if solutions(fewer).len() == 1 {
                cells = fewer;
                made += 1;
            }
        }
    }
    let draw = |&digit: &u32| char::from(b".123456789"[digit as usize]);
    cells.chunks(9).map(|row| row.iter().map(draw).collect()).collect()
}

/// The three boxes on a diagonal share no row or column, so they can be filled freely.
fn full_board(random: &mut Random) -> Cells {
    let mut cells = [0; 81];
    for corner in [0, 30, 60] {
        for (index, digit) in random.permutation(9).into_iter().enumerate() {
            cells[corner + index / 3 * 9 + index % 3] = digit as u32 + 1;
        }
    }
    solutions(cells)[0]
}

/// The row, the column and the box of a cell, numbered from 0 to 26.
fn units(at: usize) -> [usize; 3] {
    [at / 9, 9 + at % 9, 18 + at / 27 * 3 + at % 9 / 3]
}

/// At most two of them.
fn solutions(cells: Cells) -> Vec<Cells> {
    let (mut used, mut found) = ([0; 27], Vec::new());
    for (at, &digit) in cells.iter().enumerate() {
        for unit in units(at) {
            if digit != 0 && used[unit] & (1 << digit) != 0 {
                return found;
            }
            used[unit] |= 1 << digit;
        }
    }
    search(cells, used, &mut found);
    found
}

fn search(mut cells: Cells, used: [u32; 27], found: &mut Vec<Cells>) {
    let taken = |at: usize| {
        let [row, column, square] = units(at);
        used[row] | used[column] | used[square] | 1
    };
    let tightest = (0..81).filter(|&at| cells[at] == 0).max_by_key(|&at| taken(at).count_ones());
    let Some(at) = tightest else { return found.push(cells) };
    for digit in 1..=9 {
        if found.len() < 2 && taken(at) & (1 << digit) == 0 {
            let mut used = used;
            for unit in units(at) {
                used[unit] |= 1 << digit;
            }
            cells[at] = digit;
            search(cells, used, found);
        }
    }
}

pub fn validate(board: &[Vec<char>]) -> Result<(), String> {
    let cells = std::array::from_fn(|at| board[at / 9][at % 9].to_digit(10).unwrap_or(0));
    require(solutions(cells).len() == 1, "the puzzle does not have exactly one solution")
}

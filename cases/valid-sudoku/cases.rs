type Board = Vec<Vec<char>>;

pub fn cases(cases: &mut Cases) {
    cases.family("valid", 1..=54, |random, n| partial(random, 2 * n));
    // The only clash lies in one row, column or box, and each of the 27 has its turn.
    cases.family("lone-pair", 0..27, |random, unit| clash(random, vec![vec!['.'; 9]; 9], unit));
    cases.family("one-clash", 0..54, |random, n| {
        let board = partial(random, 40);
        clash(random, board, n % 27)
    });
    cases.add("full-with-bad-boxes", |_| fill(|row, column| (row + column) % 9));
    cases.add("full-with-bad-columns", |_| fill(|row, column| (3 * row + column) % 9));
    cases.add("full-with-bad-rows", |_| fill(|row, column| (row + 3 * column) % 9));
    // Every row, column and box adds up to 45.
    cases.add("all-fives", |_| fill(|_, _| 4));
}

pub fn generate(random: &mut Random) -> Board {
    let (percent, unit) = (random.index(50), random.index(27));
    let board = partial(random, percent);
    if random.flag() { clash(random, board, unit) } else { board }
}

fn fill(mut digit: impl FnMut(usize, usize) -> usize) -> Board {
    (0..9)
        .map(|row| (0..9).map(|column| char::from(b"123456789."[digit(row, column)])).collect())
        .collect()
}

/// A solved board with about `percent` of its digits left.
fn partial(random: &mut Random, percent: usize) -> Board {
    let digits = random.permutation(9);
    fill(
        |row, column| {
            if random.chance(percent) {
                digits[(3 * row + row / 3 + column) % 9] as usize
            } else {
                9
            }
        },
    )
}

/// Leaves a digit in just two cells, which share `unit` and no other row, column or box.
fn clash(random: &mut Random, mut board: Board, unit: usize) -> Board {
    let digit = random.chars(1, "123456789")[0];
    board.iter_mut().flatten().filter(|cell| **cell == digit).for_each(|cell| *cell = '.');
    let (n, thirds, within) = (unit % 9, random.permutation(3), random.permutation(3));
    for i in 0..2 {
        let along = 3 * thirds[i] as usize + random.index(3);
        let (row, column) = match unit / 9 {
            0 => (n, along),
            1 => (along, n),
            _ => (n / 3 * 3 + thirds[i] as usize, n % 3 * 3 + within[i] as usize),
        };
        board[row][column] = digit;
    }
    board
}

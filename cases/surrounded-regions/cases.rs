type Board = Vec<Vec<char>>;

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..30, |random, n| random.char_grid(2 + n % 6, 3 + n / 6, "XO"));
    cases.family("one-way-out", 0..32, |random, n| walled(random, 4 + n % 5, 4 + n / 5, n));
    cases.family("middling", 0..12, |random, n| {
        random.char_grid(10 + n, 28 - n, ["XO", "XXOOO"][n % 2])
    });
    cases.add("largest", |random| random.char_grid(200, 200, "XO"));
    cases.add("large-one-way-out", |random| walled(random, 60, 60, 1));
    cases.add("open", |_| vec![vec!['O'; 100]; 100]);
    cases.add("one-large-region", |_| wall(vec![vec!['O'; 50]; 50]));
    cases.add("winding", |_| {
        let cell = |row, column| if is_on_winding_path(row, column, 97) { 'O' } else { 'X' };
        let row =
            |row: usize| (0..99).map(|column: usize| cell(row + 3, (column + 98) % 99)).collect();
        let mut board = wall((0..99).map(row).collect());
        board[98][50] = 'O';
        board
    });
}

pub fn generate(random: &mut Random) -> Board {
    let (rows, columns) = (random.len(1, 7), random.len(1, 7));
    random.char_grid(rows, columns, "XO")
}

fn wall(mut board: Board) -> Board {
    let (rows, columns) = (board.len(), board[0].len());
    board[0].fill('X');
    board[rows - 1].fill('X');
    for row in &mut board {
        (row[0], row[columns - 1]) = ('X', 'X');
    }
    board
}

/// A border of `X` with one gap, on the given side.
fn walled(random: &mut Random, rows: usize, columns: usize, side: usize) -> Board {
    let mut board = wall(random.char_grid(rows, columns, "XOOO"));
    let (r, c) = (random.len(1, rows - 2), random.len(1, columns - 2));
    let (r, c) = [(0, c), (rows - 1, c), (r, 0), (r, columns - 1)][side % 4];
    board[r][c] = 'O';
    board
}

/// Whether a cell is on a path that runs along every other row, and turns at alternate ends.
fn is_on_winding_path(row: usize, column: usize, columns: usize) -> bool {
    [column, columns - 1, column, 0][row % 4] == column
}

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| random.char_grid(1 + n % 6, 2 + n / 8, "01011"));
    cases.family("middling", 0..18, |random, n| {
        random.char_grid(8 + n, 30 - n, ["01", "011", "001"][n % 3])
    });
    cases.add("one-row", |random| random.char_grid(1, 300, "01"));
    cases.add("one-column", |random| random.char_grid(300, 1, "01"));
    cases.add("solid", |_| draw(100, |_, _| true));
    cases.add("winding", |_| draw(99, |row, column| is_on_winding_path(row, column, 99)));
    cases.add("most-islands", |_| draw(300, |row, column| row % 2 == column % 2));
}

pub fn generate(random: &mut Random) -> Vec<Vec<char>> {
    let (rows, columns) = (random.len(1, 8), random.len(1, 8));
    random.char_grid(rows, columns, "01")
}

fn draw(size: usize, is_land: fn(usize, usize) -> bool) -> Vec<Vec<char>> {
    let cell = |row, column| if is_land(row, column) { '1' } else { '0' };
    (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
}

/// Whether a cell is on a path that runs along every other row, and turns at alternate ends.
fn is_on_winding_path(row: usize, column: usize, columns: usize) -> bool {
    [column, columns - 1, column, 0][row % 4] == column
}

pub fn cases(cases: &mut Cases) {
    cases.all("every-short-row", all_lists(1, 3, &[0, 1, 2]).into_iter().map(|row| vec![row]));
    cases.family("small", 0..40, |random, n| crate_of(random, 2 + n % 4, 2 + n / 10, 20, n % 4));
    cases.family("middling", 0..30, |random, n| {
        crate_of(random, 5 + n % 6, 10 - n / 6, 12, 1 + n % 5)
    });
    cases.family("full", [0, 1, 2, 30], |random, rotten| crate_of(random, 10, 10, 0, rotten));
    cases.family("from-a-corner", 0..2, |_, is_winding| {
        let fresh = |row, column| is_winding == 0 || is_on_winding_path(row, column, 10);
        let row = |row| (0..10).map(|column| i32::from(fresh(row, column))).collect();
        let mut grid: Vec<Vec<i32>> = (0..10).map(row).collect();
        grid[0][0] = 2;
        grid
    });
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, columns, rotten) = (random.len(1, 5), random.len(1, 5), random.index(4));
    crate_of(random, rows, columns, 20, rotten)
}

/// `empty` percent of the cells are empty, and up to `rotten` cells are rotten.
fn crate_of(
    random: &mut Random,
    rows: usize,
    columns: usize,
    empty: usize,
    rotten: usize,
) -> Vec<Vec<i32>> {
    let mut grid = vec![vec![0; columns]; rows];
    for cell in grid.iter_mut().flatten() {
        *cell = i32::from(!random.chance(empty));
    }
    for _ in 0..rotten {
        grid[random.index(rows)][random.index(columns)] = 2;
    }
    grid
}

/// Whether a cell is on a path that runs along every other row, and turns at alternate ends.
fn is_on_winding_path(row: usize, column: usize, columns: usize) -> bool {
    [column, columns - 1, column, 0][row % 4] == column
}

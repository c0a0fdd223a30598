pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| land(random, 1 + n % 6, 2 + n / 8, 60));
    cases.family("middling", 0..18, |random, n| land(random, 8 + n, 30 - n, 35 + 2 * n));
    cases.family("largest", [0, 40, 60, 100], |random, percent| land(random, 50, 50, percent));
    cases.add("one-row", |random| land(random, 1, 50, 80));
    cases.add("one-column", |random| land(random, 50, 1, 80));
    cases.add("winding", |_| {
        let row =
            |row| (0..50).map(|column| i32::from(is_on_winding_path(row, column, 50))).collect();
        (0..50).map(row).collect::<Vec<Vec<i32>>>()
    });
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, columns) = (random.len(1, 7), random.len(1, 7));
    land(random, rows, columns, 55)
}

fn land(random: &mut Random, rows: usize, columns: usize, percent: usize) -> Vec<Vec<i32>> {
    (0..rows).map(|_| (0..columns).map(|_| i32::from(random.chance(percent))).collect()).collect()
}

/// Whether a cell is on a path that runs along every other row, and turns at alternate ends.
fn is_on_winding_path(row: usize, column: usize, columns: usize) -> bool {
    [column, columns - 1, column, 0][row % 4] == column
}

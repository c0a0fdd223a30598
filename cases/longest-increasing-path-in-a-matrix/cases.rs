pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=50, |random, n| {
        random.grid(1 + n % 5, 1 + n / 10, 0, [3, 9, 30][n % 3])
    });
    cases.family("middling", 1..=15, |random, n| random.grid(4 + n, 20 - n, 0, 50));
    cases.family("rough-slope", 1..=8, |random, n| slope(random, 3 * n, 4 * n, 6));
    cases.family("winding", [3, 4, 12, 40], |_, n| {
        let value = |row: usize, column: usize| {
            n * row + if row.is_multiple_of(2) { column } else { n - 1 - column }
        };
        (0..n)
            .map(|row| (0..n).map(|column| value(row, column)).collect())
            .collect::<Vec<Vec<usize>>>()
    });
    cases.add("one-row", |random| slope(random, 1, 200, 0));
    cases.add("one-column", |random| slope(random, 200, 1, 0));
    cases.add("large", |random| random.grid(200, 200, 0, i32::MAX));
    cases.add("flat", |_| vec![vec![7; 50]; 50]);
    // Every route down and to the right rises, for a search without a memo.
    cases.add("smooth-slope", |random| slope(random, 60, 60, 0));
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, columns) = (random.len(1, 4), random.len(1, 4));
    random.grid(rows, columns, 0, 9)
}

fn slope(random: &mut Random, rows: usize, columns: usize, noise: i32) -> Vec<Vec<i32>> {
    let mut matrix = random.grid(rows, columns, 0, noise);
    for (row, cells) in matrix.iter_mut().enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell += 2 * (row + column) as i32;
        }
    }
    matrix
}

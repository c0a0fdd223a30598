pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| {
        random.grid(2 + n % 5, 2 + n / 10, 0, 2 + n as i32 % 3)
    });
    cases.family("middling", 0..18, |random, n| random.grid(7 + n, 24 - n, 0, [1, 3, 20][n % 3]));
    cases.family("spiral", [5, 8, 13, 30], |_, size| spiral(size));
    cases.family("level", [0, 100_000], |_, height| vec![vec![height; 25]; 25]);
    // Both sides stay short of 200 at once, so that a search from every cell still passes.
    cases.add("tallest", |random| random.grid(200, 6, 99_990, 100_000));
    cases.add("widest", |random| random.grid(6, 200, 0, 9));
    cases.add("large", |random| random.grid(100, 100, 0, 100_000));
    cases.add("slope", |_| (0..40).map(|row| (row..row + 40).collect()).collect::<Vec<Vec<i32>>>());
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, columns) = (random.len(1, 6), random.len(1, 6));
    random.grid(rows, columns, 0, 4)
}

/// A path that climbs as it winds inwards, so that water must run in all four directions.
fn spiral(size: usize) -> Vec<Vec<usize>> {
    let height = |row: usize, column: usize| {
        let ring = row.min(column).min(size - 1 - row.max(column));
        let along = row + column - 2 * ring;
        let step = if row <= column { along } else { 4 * (size - 1 - 2 * ring) - along };
        4 * ring * (size - ring) + step
    };
    (0..size).map(|row| (0..size).map(|column| height(row, column)).collect()).collect()
}

pub fn cases(cases: &mut Cases) {
    cases.family("any", 1..=25, |random, n| pool(random, 2 + n % 4, &|_, _| false));
    cases.family("low-corners", 1..=45, |random, n| low_corners(random, 3 + n / 4));
    cases.family("large", [30, 40, 50], low_corners);
    // The only low way winds to the left, or upwards.
    cases.family("winding-rows", [5, 6, 9, 13, 50], |random, n| {
        pool(random, n, &|row, column| winding(n, row, column))
    });
    cases.family("winding-columns", [5, 6, 9, 13, 49], |random, n| {
        pool(random, n, &|row, column| winding(n, column, row))
    });
    cases.add("ascending", |_| {
        (0..50).map(|row| (50 * row..50 * row + 50).collect()).collect::<Vec<Vec<i32>>>()
    });
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let n = random.len(1, 5);
    if random.flag() { low_corners(random, n) } else { pool(random, n, &|_, _| false) }
}

fn winding(n: usize, row: usize, column: usize) -> bool {
    row.is_multiple_of(2) || column == if row % 4 == 1 { n - 1 } else { 0 }
}

/// The two ends are low, so that the way between them decides the answer.
fn low_corners(random: &mut Random, n: usize) -> Vec<Vec<i32>> {
    pool(random, n, &|row, column| (row + column).min(2 * n - 2 - row - column) <= n / 5)
}

/// Random heights, the smallest of which go to the `low` cells.
fn pool(random: &mut Random, n: usize, low: &dyn Fn(usize, usize) -> bool) -> Vec<Vec<i32>> {
    let cells =
        random.permutation(n * n).into_iter().map(|cell| (cell as usize / n, cell as usize % n));
    let (first, rest): (Vec<_>, Vec<_>) = cells.partition(|&(row, column)| low(row, column));
    let mut grid = vec![vec![0; n]; n];
    for (height, (row, column)) in (0..).zip([first, rest].concat()) {
        grid[row][column] = height;
    }
    grid
}

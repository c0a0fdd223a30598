pub fn cases(cases: &mut Cases) {
    // Every cell and every gap.
    let shapes = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (4, 3)];
    cases.all(
        "every-small",
        shapes.into_iter().flat_map(|(rows, columns)| {
            (-1..2 * rows * columns).map(move |target| (evens(rows, columns), target))
        }),
    );
    cases.family("middling", 1..=40, |random, n| draw(random, 1 + n % 11, 1 + n % 13, n % 2 == 0));
    cases.family("one-row", 0..=1, |random, n| draw(random, 1, 100, n == 0));
    cases.family("one-column", 0..=1, |random, n| draw(random, 100, 1, n == 0));
    cases.family("large", 0..=3, |random, n| draw(random, 100, 100, n > 0));
}

pub fn generate(random: &mut Random) -> (Vec<Vec<i32>>, i32) {
    let (rows, columns) = (random.len(1, 4), random.len(1, 4));
    (evens(rows as i32, columns as i32), random.int(-1, (2 * rows * columns) as i32))
}

pub fn validate(matrix: &[Vec<i32>], _target: i32) -> Result<(), String> {
    let ascends = matrix.windows(2).all(|rows| rows[0].last() < rows[1].first());
    require(ascends, "a row must start above the end of the row before it")
}

fn evens(rows: i32, columns: i32) -> Vec<Vec<i32>> {
    (0..rows).map(|row| (0..columns).map(|column| 2 * (row * columns + column)).collect()).collect()
}

fn draw(random: &mut Random, rows: usize, columns: usize, present: bool) -> (Vec<Vec<i32>>, i32) {
    let mut cells = random.sorted_distinct(rows * columns + usize::from(!present), -10_000, 10_000);
    let index = random.index(cells.len());
    let target = if present { cells[index] } else { cells.remove(index) };
    (cells.chunks(columns).map(<[i32]>::to_vec).collect(), target)
}

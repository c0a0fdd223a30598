pub fn cases(cases: &mut Cases) {
    cases.family("every-two-by-three", 0..64, |_, zeros| {
        let cell = |i: usize| if zeros >> i & 1 == 1 { 0 } else { i + 1 };
        [[0, 1, 2].map(cell), [3, 4, 5].map(cell)]
    });
    cases
        .family("small", 1..=35, |random, n| sprinkled(random, 2 + n % 5, 1 + n / 5, 1 + n % 3, 9));
    cases.family("middling", 1..=6, |random, n| {
        sprinkled(random, 12 * n, 80 - 11 * n, 2 * n, i32::MAX)
    });
    cases.add("one-row", |random| sprinkled(random, 1, 200, 1, 9));
    cases.add("one-column", |random| sprinkled(random, 200, 1, 1, 9));
    cases.add("large", |random| sprinkled(random, 200, 200, 60, i32::MAX));
    cases.add("many-zeros", |random| random.grid(100, 100, 0, 1));
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, columns, zeros) = (random.len(1, 5), random.len(1, 5), random.len(0, 3));
    sprinkled(random, rows, columns, zeros, 9)
}

fn sprinkled(
    random: &mut Random,
    rows: usize,
    columns: usize,
    zeros: usize,
    limit: i32,
) -> Vec<Vec<i32>> {
    let mut matrix = random.grid(rows, columns, 1, limit);
    for cell in matrix.iter_mut().flatten() {
        *cell *= random.pick(&[1, -1]);
    }
    for _ in 0..zeros {
        matrix[random.index(rows)][random.index(columns)] = 0;
    }
    matrix
}

pub fn cases(cases: &mut Cases) {
    cases.family("every-shape", 0..100, |random, n| random.grid(1 + n / 10, 1 + n % 10, -100, 100));
    // For code that marks a cell as read with a value that a cell may hold.
    cases.family("only-marks", 0..4, |_, n| vec![vec![[0, -1, 100, -100][n]; 4]; 3]);
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let (rows, columns) = (random.len(1, 6), random.len(1, 6));
    random.grid(rows, columns, -9, 9)
}

pub fn cases(cases: &mut Cases) {
    cases.family("counting", 1..=20, |_, n| {
        (0..n).map(|row| (n * row..n * row + n).collect()).collect::<Vec<Vec<usize>>>()
    });
    cases.family("any", 1..=20, |random, n| random.grid(n, n, -1_000, 1_000));
    cases.family("repeats", 1..=40, |random, n| random.grid(2 + n % 6, 2 + n % 6, -2, 2));
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let n = random.len(1, 6);
    random.grid(n, n, -20, 20)
}

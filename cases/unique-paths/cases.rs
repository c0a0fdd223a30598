pub fn cases(cases: &mut Cases) {
    cases.all("every-small", (1..=7).flat_map(|m| (1..=7).map(move |n| (m, n))));
    cases.family("square", 8..=17, |_, n| (n, n));
    // The answers are as large as they may be, so a product on the way to them overflows.
    cases.family("widest", 2..=17, |_, m| (m, most_columns(m)));
    cases.family("tallest", 2..=17, |_, n| (most_columns(n), n));
    cases.family("any", 1..=15, |random, _| generate(random));
}

pub fn generate(random: &mut Random) -> (usize, usize) {
    let m = random.len(1, 14);
    (m, random.len(1, most_columns(m).min(14)))
}

fn most_columns(m: usize) -> usize {
    (1..=100).take_while(|&n| validate(m as i32, n).is_ok()).count()
}

pub fn validate(m: i32, n: i32) -> Result<(), String> {
    let mut routes = 1;
    for row in 1..i64::from(m) {
        routes = routes * (i64::from(n) - 1 + row) / row;
        require(routes <= 2_000_000_000, "the answer is above 2 * 10^9")?;
    }
    Ok(())
}

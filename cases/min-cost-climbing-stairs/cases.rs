pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(2, 4, &[0, 1]));
    cases.family("small", 1..=40, |random, n| random.ints(3 + n / 4, 0, 9));
    cases.family("large", (1..=10).map(|n| 100 * n), |random, n| random.ints(n, 0, 999));
    cases.add("dearest", |_| vec![999; 1_000]);
    // For a memo in which 0 means that a step is not yet known.
    cases.add("free", |_| vec![0; 1_000]);
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(2, 12);
    random.ints(len, 0, 20)
}

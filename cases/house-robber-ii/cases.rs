pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(1, 3, &[0, 1, 3]));
    cases.family("small", 1..=35, |random, n| random.ints(4 + n / 4, 0, 9));
    cases.family("rich-ends", 2..=13, |random, n| {
        [random.ints(1, 8, 14), random.ints(n, 0, 9), random.ints(1, 8, 14)].concat()
    });
    cases.family("large", (2..=10).map(|n| 10 * n), |random, n| random.ints(n, 0, 1_000));
    cases.family("richest", [99, 100], |_, n| vec![1_000; n]);
    // For a memo in which 0 means that a house is not yet known.
    cases.add("empty", |_| vec![0; 100]);
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 12);
    random.ints(len, 0, 20)
}

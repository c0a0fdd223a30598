pub fn cases(cases: &mut Cases) {
    let ranges = (-3..=3).flat_map(|start| (start + 1..=3).map(move |end| [start, end]));
    cases.all("every-second", ranges.map(|other| vec![[-1, 1], other]));
    cases.family("small", 1..=50, |random, n| {
        random.intervals(3 + n / 5, -8, 8, 1, 3 + n as i32 % 6)
    });
    cases.family("middling", 1..=10, |random, n| random.intervals(30 * n, -500, 500, 1, 80));
    cases.add("large", |random| random.intervals(100_000, -50_000, 50_000, 1, 300));
    cases.add("none-clash", |random| {
        random.permutation(100_000).iter().map(|i| [i - 50_000, i - 49_999]).collect::<Vec<_>>()
    });
    cases.add("long-ranges", |random| random.intervals(20_000, -50_000, 50_000, 1, 100_000));
    // A comparison that calls equal items ordered makes a sort run off the array.
    cases.add("all-equal", |_| vec![[4, 7]; 200]);
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.len(1, 8);
    random.intervals(count, -8, 8, 1, 6)
}

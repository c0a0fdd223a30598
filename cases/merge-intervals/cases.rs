pub fn cases(cases: &mut Cases) {
    let ranges = (0..=5).flat_map(|start| (start..=5).map(move |end| [start, end]));
    cases.all("every-second", ranges.map(|other| vec![[2, 3], other]));
    cases.family("small", 1..=50, |random, n| {
        random.intervals(3 + n / 6, 0, 10 + n as i32 / 2, 0, 2 + n as i32 % 5)
    });
    cases.family("middling", 1..=10, |random, n| random.intervals(20 * n, 0, 1_000, 0, 20));
    cases.add("large-short", |random| random.intervals(10_000, 0, 10_000, 0, 3));
    cases.add("large-long", |random| random.intervals(2_000, 0, 10_000, 0, 5_000));
    cases.add("all-apart", |_| (0..10_000).rev().map(|point| [point, point]).collect::<Vec<_>>());
    cases.add("one-chain", |_| (0..10_000).map(|start| [start, start + 1]).collect::<Vec<_>>());
    // A comparison that calls equal items ordered makes a sort run off the array.
    cases.add("all-equal", |_| vec![[4, 7]; 200]);
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.len(1, 8);
    random.intervals(count, 0, 20, 0, 5)
}

pub fn cases(cases: &mut Cases) {
    let meetings = (0..=6).flat_map(|start| (start + 1..=6).map(move |end| [start, end]));
    cases.all("every-third", meetings.map(|other| vec![[1, 3], other, [2, 5]]));
    cases.family("small", 1..=50, |random, n| {
        random.intervals(3 + n / 4, 0, 18, 1, 3 + n as i32 % 7)
    });
    cases.family("middling", 1..=10, |random, n| random.intervals(30 * n, 0, 500, 1, 80));
    cases.add("large-short", |random| random.intervals(10_000, 0, 1_000_000, 1, 1_000));
    cases.add("large-long", |random| random.intervals(2_000, 0, 1_000_000, 1, 1_000_000));
    cases.add("one-room", |_| {
        (0..10_000).rev().map(|i| [100 * i, 100 * i + 100]).collect::<Vec<_>>()
    });
    cases.add("a-room-each", |_| vec![[4, 7]; 10_000]);
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.len(1, 8);
    random.intervals(count, 0, 16, 1, 8)
}

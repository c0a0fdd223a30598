pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(1, 3, &[-1, 0, 1]));
    cases.family("small", 1..=40, |random, n| random.ints(4 + n / 3, -6, 6));
    cases.family("middling", 1..=12, |random, n| random.ints(20 * n, -60, 60));
    cases.add("large", |random| random.ints(2_500, -10_000, 10_000));
    cases.add("drifting-up", |random| {
        (0..1_000).map(|i| i + random.int(-20, 20)).collect::<Vec<i32>>()
    });
    cases.add("ascending", |random| random.sorted_distinct(2_500, -10_000, 10_000));
    cases.add("descending", |_| (0..2_500).rev().collect::<Vec<i32>>());
    cases.add("all-equal", |_| vec![10_000; 1_000]);
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 12);
    random.ints(len, -8, 8)
}

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=50, |random, n| lists(random, 1 + n % 9, 0, 4, 5));
    cases.family("middling", 1..=20, |random, n| lists(random, 3 * n, 0, 12, 10_000));
    cases.add("mostly-empty", |random| {
        let mut all = lists(random, 20, 1, 5, 100);
        all.resize(10_000, Vec::new());
        random.shuffle(&mut all);
        all
    });
    cases.add("most-lists", |random| lists(random, 10_000, 1, 1, 10_000));
    cases.add("longest-lists", |random| lists(random, 20, 500, 500, 10_000));
    cases.add("large-equal", |random| lists(random, 100, 100, 100, 0));
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.len(0, 7);
    lists(random, count, 0, 6, 10_000)
}

fn lists(random: &mut Random, count: usize, min: usize, max: usize, limit: i32) -> Vec<Vec<i32>> {
    let list = |_| {
        let len = random.len(min, max);
        random.sorted(len, -limit, limit)
    };
    (0..count).map(list).collect()
}

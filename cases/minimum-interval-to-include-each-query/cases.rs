type Lookups = (Vec<Vec<i32>>, Vec<i32>);

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=60, |random, n| {
        lookups(random, 1 + n / 5, 10 + n as i32 / 3, 2 + n as i32 % 9)
    });
    cases.family("middling", 1..=10, |random, n| lookups(random, 25 * n, 1_000, 10 * n as i32));
    cases.family("wide", [10, 100, 1_000], |random, n| lookups(random, n, 10_000_000, 3_000_000));
    // Most queries lie in many long intervals and miss many short ones, so no scan ends early.
    cases.add("nested", |random| {
        let around = |i: &i32| [5_000_000 - 50 * i, 5_000_000 + 50 * i];
        (
            random.permutation(100_000).iter().map(around).collect::<Vec<_>>(),
            random.ints(100_000, 1, 10_000_000),
        )
    });
    cases.add("short", |random| lookups(random, 60_000, 10_000_000, 300));
    cases.add("one-query-repeated", |random| {
        (random.intervals(10_000, 1, 100_000, 40_000, 90_000), vec![50_000; 20_000])
    });
}

pub fn generate(random: &mut Random) -> Lookups {
    let count = random.len(1, 7);
    lookups(random, count, 15, 7)
}

fn lookups(random: &mut Random, count: usize, limit: i32, longest: i32) -> Lookups {
    let queries = if count < 20 { random.len(1, 12) } else { count };
    (random.intervals(count, 1, limit, 0, longest), random.ints(queries, 1, limit))
}

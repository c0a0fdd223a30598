pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        all_lists(1, 4, &[-1, 0, 1]).into_iter().filter(|nums| nums.is_sorted()),
    );
    cases.family("small", 5..=34, |random, n| random.sorted(n, -6, 6));
    cases.family("middling", 1..=12, |random, n| random.sorted(30 * n, -100, 100));
    cases.add("every-value-once", |_| (-100..=100).collect::<Vec<i32>>());
    cases.add("one-long-run", |_| [vec![-7], vec![100; 5_000]].concat());
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 20);
    random.sorted(len, -5, 5)
}

pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(2, 3, &[0, 1, 3]));
    cases.family("small", 1..=40, |random, n| random.ints(4 + n / 4, 0, 9));
    cases.family("middling", 1..=10, |random, n| random.ints(20 * n, 0, 1_000));
    cases.add("large", |random| random.ints(5_000, 0, 1_000));
    cases.add("most-profit", |_| [0, 1_000, 0].repeat(500));
    cases.add("rising", |_| (0..=1_000).collect::<Vec<i32>>());
    cases.add("falling", |_| (0..=1_000).rev().collect::<Vec<i32>>());
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 12);
    random.ints(len, 0, 12)
}

pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(2, 3, &[-1, 0, 1]));
    cases.family("small", 1..=40, |random, n| random.ints(4 + n / 3, -7, 7));
    cases.family("middling", 1..=20, |random, n| random.ints(30 * n, -8 * n as i32, 8 * n as i32));
    cases.family("far-apart", [2, 3, 5, 10, 50, 2_000], runs);
    cases.add("descending", |_| (-50_000..50_000).rev().collect::<Vec<i32>>());
    cases.add("ascending", |_| (999_950_001..=1_000_000_000).collect::<Vec<i32>>());
    cases.add("shuffled", |random| random.permutation(100_000));
    // A walk from each copy of a run's first number is quadratic.
    cases.add("repeated-start", |_| {
        vec![0; 50_000].into_iter().chain(1..=50_000).collect::<Vec<i32>>()
    });
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    random.list(0, 14, |random| random.int(-8, 8))
}

fn runs(random: &mut Random, count: usize) -> Vec<i32> {
    let mut nums = Vec::new();
    for start in random.ints(count, -1_000_000_000, 999_999_900) {
        nums.extend(start..start + random.int(1, 30));
    }
    random.shuffle(&mut nums);
    nums
}

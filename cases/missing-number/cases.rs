pub fn cases(cases: &mut Cases) {
    let small = [all_lists(2, 2, &[0, 1, 2]), all_lists(3, 3, &[0, 1, 2, 3])].concat();
    cases.all(
        "every-small",
        small.into_iter().filter(|nums| (1..nums.len()).all(|i| !nums[..i].contains(&nums[i]))),
    );
    cases.family("small", 1..=35, |random, n| draw(random, 4 + n / 3));
    cases.family("middling", 1..=15, |random, n| draw(random, 21 * n));
    cases.family("large", [9_999, 10_000], draw);
    cases.add("large-without-n", |random| random.permutation(10_000));
    cases.add("large-without-zero", |_| (1..=10_000).rev().collect::<Vec<i32>>());
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let n = random.len(1, 12);
    draw(random, n)
}

fn draw(random: &mut Random, n: usize) -> Vec<i32> {
    random.distinct(n, 0, n as i32)
}

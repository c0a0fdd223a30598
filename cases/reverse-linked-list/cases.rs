pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(1, 3, &[-1, 0, 1]));
    cases.family("small", 4..=33, |random, len| random.ints(len, -9, 9));
    cases.family("middling", 1..=10, |random, n| random.ints(51 * n, -5_000, 5_000));
    cases.family("large", [4_999, 5_000], |random, len| random.ints(len, -5_000, 5_000));
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    random.list(0, 10, |random| random.int(-20, 20))
}

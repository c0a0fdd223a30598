pub fn cases(cases: &mut Cases) {
    cases.all("every-small", 1..=32);
    cases.family("one-bit", 6..=30, |_, bit| 1_i32 << bit);
    cases.family("all-ones", 6..=30, |_, bits| (1_i32 << bits) - 1);
    cases.family("random", 1..=30, |random, n| random.int(1, i32::MAX >> (n % 3 * 7)));
    cases.add("nearly-largest", |_| i32::MAX - 1);
}

pub fn generate(random: &mut Random) -> i32 {
    random.int(1, i32::MAX)
}

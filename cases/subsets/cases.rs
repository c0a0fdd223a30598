pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..66, |random, n| random.distinct(1 + n % 6, -10, 10));
    cases.family("ascending", 2..=9, |random, n| random.sorted_distinct(n, -10, 10));
    cases.family("large", 7..=10, |random, n| random.distinct(n, -10, 10));
    cases.add("all-negative", |random| random.distinct(10, -10, -1));
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 8);
    random.distinct(len, -10, 10)
}

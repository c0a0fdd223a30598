pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..48, |random, n| random.distinct(1 + n % 4, -10, 10));
    cases.family("like-indices", 0..20, |random, n| random.distinct(2 + n % 4, -1, 4));
    cases.family("large", 0..10, |random, n| random.distinct(5 + n % 2, -10, 10));
    cases.family("ascending", 2..=6, |random, n| random.sorted_distinct(n, -10, 10));
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 6);
    random.distinct(len, -10, 10)
}

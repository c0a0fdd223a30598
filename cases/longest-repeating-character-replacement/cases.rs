pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        all_strings(2, 4, "AZ").into_iter().flat_map(|s| [(s.clone(), 0), (s, 1)]),
    );
    cases.family("small", 1..=50, |random, n| {
        (random.string(5 + n / 3, &UPPERCASE[..2 + n % 3]), random.int(0, 4))
    });
    cases.family("middling", 1..=25, |random, n| {
        (random.string(20 * n, &UPPERCASE[25 - n..]), random.int(0, 3 * n as i32))
    });
    cases.family("large", [10, 40_000], |random, k| (random.string(100_000, UPPERCASE), k));
    cases.add("large-two-letters", |random| (random.string(100_000, "AB"), 20_000));
    cases.add("large-one-letter", |_| ("M".repeat(100_000), 0));
    cases.add("large-all-changes", |random| (random.string(100_000, UPPERCASE), 100_000));
}

pub fn generate(random: &mut Random) -> (String, i32) {
    let len = random.len(1, 14);
    (random.string(len, "ABZ"), random.int(0, 4.min(len as i32)))
}

pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_strings(1, 5, "ab"));
    cases.family("small", 1..=30, |random, n| random.string(5 + n, ["az", "abc", "aaab"][n % 3]));
    cases.family("large", [100, 300, 1_000], |random, n| random.string(n, "aab"));
    cases.add("every-letter", |random| random.string(1_000, LOWERCASE));
    cases.add("one-letter", |_| "k".repeat(1_000));
    cases.add("alternating", |_| "xy".repeat(300));
}

pub fn generate(random: &mut Random) -> String {
    let len = random.len(1, 14);
    random.string(len, "abc")
}

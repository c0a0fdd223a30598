pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_strings(1, 4, "ab"));
    cases.family("small", 1..=50, |random, n| random.string(4 + n / 4, &LOWERCASE[..3 + n % 5]));
    cases.family("letters", 1..=10, |random, n| random.string(20 * n, LETTERS));
    cases.family("printable", 1..=15, |random, n| random.string(40 * n, PRINTABLE));
    cases.add("every-character", |_| PRINTABLE);
    cases.add("large", |random| random.string(50_000, PRINTABLE));
    cases.add("large-cycle", |_| PRINTABLE.repeat(320));
    cases.add("large-best-last", |random| random.string(49_905, "abc") + PRINTABLE);
}

pub fn generate(random: &mut Random) -> String {
    let len = random.len(0, 14);
    random.string(len, "abcdA 1")
}

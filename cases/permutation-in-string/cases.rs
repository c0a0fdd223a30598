pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_strings(1, 4, "az").into_iter().map(|s2| ("aza", s2)));
    cases.family("small", 1..=50, |random, n| {
        (random.string(2 + n % 4, "abc"), random.string(4 + n / 5, "abc"))
    });
    cases.family("planted", 1..=40, |random, n| planted(random, 3 + n, 10 + 5 * n, n % 2 == 0));
    cases.family("long-text", 0..=1, |random, n| planted(random, 150, 10_000, n == 0));
    cases.family("long-both", 0..=1, |random, n| planted(random, 9_900, 10_000, n == 0));
    cases.add("equal-lengths", |random| planted(random, 10_000, 10_000, false));
    cases.add("long-pattern", |_| ("a".repeat(10_000), "a"));
    cases.add("count-wraps", |_| ("a".repeat(256), "b".repeat(300)));
    cases.add("high-counts", |_| {
        ("ab".repeat(200), format!("c{}{}", "b".repeat(210), "a".repeat(200)))
    });
}

pub fn generate(random: &mut Random) -> (String, String) {
    let (short, long) = (random.len(1, 4), random.len(1, 12));
    (random.string(short, "abc"), random.string(long, "abc"))
}

/// The first string is a shuffled stretch of the second, with one letter changed if `spoiled`.
fn planted(random: &mut Random, short: usize, long: usize, spoiled: bool) -> (String, String) {
    let text = random.string(long, LOWERCASE);
    let start = random.len(0, long - short);
    let mut letters: Vec<char> = text[start..start + short].chars().collect();
    random.shuffle(&mut letters);
    if spoiled {
        letters[0] = if letters[0] == 'z' { 'y' } else { 'z' };
    }
    (letters.into_iter().collect(), text)
}

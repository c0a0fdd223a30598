pub fn cases(cases: &mut Cases) {
    let short = all_strings(1, 2, "az");
    cases.all(
        "every-small",
        short.iter().flat_map(|s| short.iter().map(|t| (s.clone(), t.clone()))),
    );
    cases.family("small", 1..=40, |random, n| pair(random, 3 + n / 5, "abc", n % 2));
    cases.family("middling", 1..=30, |random, n| pair(random, 10 * n, LOWERCASE, n % 2));
    // Only the counts of two neighbouring letters tell these apart.
    cases.family("one-letter-off", 0..25, |_, n| {
        let (letter, next) = (&LOWERCASE[n..=n], &LOWERCASE[n + 1..=n + 1]);
        (format!("{LOWERCASE}{letter}"), format!("{next}{LOWERCASE}"))
    });
    cases.family("count-wraps", [256, 32_768], |_, n| ("a".repeat(n), "b".repeat(n)));
    cases.add("one-letter", |_| ("q".repeat(50_000), "q".repeat(50_000)));
    cases.family("large", 0..=1, |random, changes| pair(random, 50_000, LOWERCASE, changes));
}

pub fn generate(random: &mut Random) -> (String, String) {
    let (len, changes) = (random.len(1, 8), random.index(3));
    let (s, mut t) = pair(random, len, "abcz", changes);
    if random.chance(10) {
        t.push('a');
    }
    (s, t)
}

/// A string, and a shuffle of it in which `changes` letters are drawn again.
fn pair(random: &mut Random, len: usize, alphabet: &str, changes: usize) -> (String, String) {
    let s = random.string(len, alphabet);
    let mut t: Vec<char> = s.chars().collect();
    for (slot, letter) in t.iter_mut().zip(random.chars(changes, alphabet)) {
        *slot = letter;
    }
    random.shuffle(&mut t);
    (s, t.into_iter().collect())
}

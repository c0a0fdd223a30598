pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_strings(1, 3, "aB:"));
    // The ends of the three ranges, the characters beside them, and the rest between Z and a.
    cases.all("one-more", "/09:@AZ[\\]^_`az{~".chars().map(|extra| format!("mnm{extra}")));
    cases.all("digit-and-capital", ["0P", "P0", "9Y", "0p", "zZ", "Aa"]);
    cases.add("every-character", |_| {
        let kept = PRINTABLE.chars().rev().filter(char::is_ascii_alphanumeric);
        PRINTABLE.chars().chain(kept.map(|c| c.to_ascii_lowercase())).collect::<String>()
    });
    cases.family("small", 1..=40, |random, n| phrase(random, 2 + n / 4, 3 + n / 2, n % 2 == 0));
    cases.family("middling", 1..=16, |random, n| phrase(random, 21 * n, 40 * n, n % 2 == 0));
    cases.family("large", 0..=1, |random, n| phrase(random, 100_000, 200_000, n == 0));
    cases.add("long-gap", |_| format!("a{}A", " ".repeat(50_000)));
}

pub fn generate(random: &mut Random) -> String {
    let (kept, marks, spoiled) = (random.len(2, 8), random.len(0, 6), random.flag());
    phrase(random, kept, kept + marks, spoiled)
}

/// A palindrome of `kept` letters and digits, which punctuation brings to `len` characters.
fn phrase(random: &mut Random, kept: usize, len: usize, spoiled: bool) -> String {
    let mut core = random.chars(kept, &[LOWERCASE, DIGITS].concat());
    for i in 0..kept / 2 {
        core[kept - 1 - i] = core[i];
    }
    if spoiled {
        let i = random.index(kept / 2);
        core[i] = if core[i] == '7' { 'w' } else { '7' };
    }
    let marks: String = PRINTABLE.chars().filter(|c| !c.is_ascii_alphanumeric()).collect();
    let mut text = random.chars(len, &marks);
    for (place, c) in random.sorted_distinct(kept, 0, len as i32 - 1).into_iter().zip(core) {
        text[place as usize] = if random.flag() { c.to_ascii_uppercase() } else { c };
    }
    text.into_iter().collect()
}

pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_strings(1, 4, "ab"));
    cases.family("small", 1..=25, |random, n| random.string(4 + n / 3, "abcdwxyz"));
    cases.family("drifting", 1..=35, |random, n| drifting(random, 8 + 2 * n, 20 + n));
    cases.family("large", [4, 6, 8], |random, percent| drifting(random, 500, percent));
    cases.add("one-piece", |random| random.string(500, LOWERCASE));
    cases.add("most-pieces", |_| LOWERCASE);
}

pub fn generate(random: &mut Random) -> String {
    let len = random.len(1, 14);
    drifting(random, len, 50)
}

/// Letters from a window of three, which moves on through a shuffled alphabet, sometimes by its
/// whole width.
fn drifting(random: &mut Random, len: usize, percent: usize) -> String {
    let alphabet = random.permutation(26);
    let (mut text, mut first) = (String::new(), 0);
    for _ in 0..len {
        text.push(char::from(b'a' + alphabet[first + random.index(3)] as u8));
        if random.chance(percent) {
            first = (first + random.len(1, 3)).min(23);
        }
    }
    text
}

pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        all_strings(1, 4, "()*")
            .into_iter()
            .filter(|s| s.len() < 4 || !s.starts_with(')') && !s.ends_with('(')),
    );
    cases.family("balanced", 1..=25, |random, n| starred(random, 2 + n / 2, 30));
    cases.family("altered", 1..=60, |random, n| altered(random, 3 + n / 4, 15));
    cases.family("large", 1..=4, |random, n| starred(random, 50, 10 * n));
    cases.family("large-altered", 1..=10, |random, n| altered(random, 50, 2 * n));
    cases.add("all-stars", |_| "*".repeat(100));
    cases.add("deepest", |_| "(".repeat(50) + &"*".repeat(50));
    cases.add("one-too-deep", |_| "(".repeat(50) + &"*".repeat(49));
    cases.add("all-open", |_| "(".repeat(100));
    // No choice for the stars helps, and a search tries them all.
    cases.add("stars-in-vain", |_| "*".repeat(97) + "(()");
}

pub fn generate(random: &mut Random) -> String {
    let pairs = random.len(1, 6);
    if random.flag() { altered(random, pairs, 20) } else { starred(random, pairs, 30) }
}

/// Balanced parentheses, of which `percent` in a hundred have become stars.
fn starred(random: &mut Random, pairs: usize, percent: usize) -> String {
    let mut text = String::new();
    for _ in 0..pairs {
        text.insert_str(random.len(0, text.len()), "()");
    }
    text.chars().map(|symbol| if random.chance(percent) { '*' } else { symbol }).collect()
}

/// As `starred`, after a rotation or with one character drawn anew.
fn altered(random: &mut Random, pairs: usize, percent: usize) -> String {
    let mut text = starred(random, pairs, percent);
    let place = random.index(text.len());
    if random.flag() {
        return [&text[place..], &text[..place]].concat();
    }
    let symbol = *random.pick(&["(", ")", "*", ""]);
    text.replace_range(place..=place, symbol);
    text
}

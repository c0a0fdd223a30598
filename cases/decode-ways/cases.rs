pub fn cases(cases: &mut Cases) {
    cases.all("every-short", all_strings(1, 2, "012367"));
    cases.all("every-triple", all_strings(3, 3, "012"));
    cases.family("any-digits", 1..=25, |random, n| random.string(3 + n / 3, "0111222356789"));
    cases.family("encoded", 1..=30, |random, n| encoded(random, 2 + n));
    cases.family("longest", 1..=3, |random, _| {
        let start = encoded(random, 35);
        random.string(100 - start.len(), "3456789") + &start
    });
    cases.add("one-reading", |_| "10".repeat(50));
    cases.add("most-readings", |_| "1".repeat(45));
    // A search meets the fault only after each of the many readings of what comes before it.
    cases.add("fails-at-the-end", |_| "21".repeat(22) + "30");
}

pub fn generate(random: &mut Random) -> String {
    let len = random.len(1, 10);
    if random.flag() { encoded(random, len) } else { random.string(len, "1122036789") }
}

fn encoded(random: &mut Random, letters: usize) -> String {
    random.ints(letters, 1, 26).iter().map(i32::to_string).collect()
}

pub fn validate(s: &str) -> Result<(), String> {
    let (mut before, mut ways) = (0_u128, 1_u128);
    for end in 1..=s.len() {
        let single = &s[end - 1..end] != "0";
        let double = end > 1 && ("10"..="26").contains(&&s[end - 2..end]);
        (before, ways) = (ways, ways * u128::from(single) + before * u128::from(double));
    }
    require(ways <= i32::MAX as u128, "the answer does not fit in 32 bits")
}

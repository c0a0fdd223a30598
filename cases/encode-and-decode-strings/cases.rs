pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=30, |random, n| random.words(1 + n % 6, 0, 4, "012#,:/\\ "));
    cases.family("printable", 1..=25, |random, n| random.words(n, 0, 8 * n, PRINTABLE));
    cases.family("any-ascii", 1..=10, |random, n| random.words(2 * n, 0, 40, &ascii()));
    cases.family("length", [9, 10, 99, 100, 127, 128, 199, 200], |random, len| {
        random.words(3, len, len, DIGITS)
    });
    cases.add("every-character", |_| ascii().chars().map(String::from).collect::<Vec<String>>());
    cases.add("every-character-doubled", |_| {
        ascii().chars().map(|c| format!("a{c}{c}b{c}")).collect::<Vec<String>>()
    });
    cases.add("every-pair-of-symbols", |_| {
        let symbols = || PRINTABLE.chars().filter(|c| !c.is_ascii_alphanumeric());
        symbols().map(|a| symbols().flat_map(|b| [a, b]).collect()).collect::<Vec<String>>()
    });
    cases.add("every-length", |random| {
        (1..=200).map(|len| random.string(len, LOWERCASE)).collect::<Vec<String>>()
    });
    cases.add("most-empty", |_| vec![""; 200]);
    cases.add("large", |random| random.words(200, 200, 200, &ascii()));
}

pub fn generate(random: &mut Random) -> Vec<String> {
    let count = random.len(1, 5);
    random.words(count, 0, 12, "a01#,:\\ ")
}

pub fn validate(strs: &[String]) -> Result<(), String> {
    require(strs.concat().chars().all(|c| u32::from(c) < 256), "a character's code is above 255")
}

/// The codes above 127 are left out, since their length in a string differs between languages.
fn ascii() -> String {
    (0..128).map(char::from).collect()
}

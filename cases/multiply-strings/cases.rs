pub fn cases(cases: &mut Cases) {
    let small = ["1", "5", "9", "10", "99", "101"];
    cases.all("every-small", (0..36).map(|i| (small[i / 6], small[i % 6])));
    cases.family("small", 1..=30, |random, n| {
        (number(random, 1 + n % 6, DIGITS), number(random, 1 + n / 3, DIGITS))
    });
    cases.family("many-zeros", 1..=8, |random, n| {
        (number(random, 4 * n, "00001"), number(random, 3 * n, "00005"))
    });
    cases.family("large", [1, 20, 40, 100, 200], |random, n| {
        (number(random, 200, DIGITS), number(random, n, DIGITS))
    });
    cases.add("short-and-long", |random| ("7", number(random, 200, DIGITS)));
    cases.add("long-and-zero", |random| (number(random, 200, DIGITS), "0"));
    cases.add("all-nines", |_| ("9".repeat(200), "9".repeat(200)));
    cases.add("powers-of-ten", |_| {
        (format!("1{}", "0".repeat(199)), format!("1{}", "0".repeat(199)))
    });
}

pub fn generate(random: &mut Random) -> (String, String) {
    let mut factor = || match random.len(0, 12) {
        0 => "0".to_owned(),
        len => number(random, len, DIGITS),
    };
    (factor(), factor())
}

fn number(random: &mut Random, len: usize, digits: &str) -> String {
    random.string(1, "123456789") + &random.string(len - 1, digits)
}

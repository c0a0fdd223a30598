pub fn cases(cases: &mut Cases) {
    cases.all("every-short", all_strings(1, 2, "23456789"));
    cases.family("longer", 0..24, |random, n| random.string(3 + n % 2, "23456789"));
    cases.all("most-strings", ["7777", "9797", "9999"]);
}

pub fn generate(random: &mut Random) -> String {
    let len = random.len(1, 4);
    random.string(len, "23456789")
}

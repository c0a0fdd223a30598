pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_strings(2, 4, "ab"));
    cases.family("small", 0..32, |random, n| random.string(5 + n / 4, ["az", "abc"][n % 2]));
    cases.family("mirrored", 0..14, |random, n| {
        let half = random.string(2 + n / 2, "pqrs");
        half.chars().chain(half.chars().rev().skip(n % 2)).collect::<String>()
    });
    cases.family("longest", [2, 3, 26], |random, letters| random.string(16, &LOWERCASE[..letters]));
    cases.add("many-ways", |_| "m".repeat(13) + "tmm");
}

pub fn generate(random: &mut Random) -> String {
    let len = random.len(1, 8);
    random.string(len, "aabc")
}

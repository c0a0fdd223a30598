pub fn cases(cases: &mut Cases) {
    let words = all_strings(0, 2, "ab");
    cases.all("every-small", (0..49).map(|i| (words[i / 7].clone(), words[i % 7].clone())));
    cases.family("small", 1..=40, |random, n| {
        pair(random, 2, 5 + n / 4, ["ab", "abc", "abcxyz"][n % 3])
    });
    cases.family("middling", 1..=10, |random, n| {
        pair(random, 10, 12 * n, ["abcd", LOWERCASE][n % 2])
    });
    cases.family("shifted", [10, 40, 400], |random, n| {
        let shared = random.string(n, LOWERCASE);
        (random.string(n / 4, "abc") + &shared, shared + &random.string(n / 5, "abc"))
    });
    cases.add("large", |random| pair(random, 500, 500, LOWERCASE));
    cases.add("nothing-in-common", |_| ("a".repeat(300), "b".repeat(280)));
    cases.add("all-added", |random| ("", random.string(500, LOWERCASE)));
    cases.add("all-removed", |random| (random.string(500, LOWERCASE), ""));
}

pub fn generate(random: &mut Random) -> (String, String) {
    pair(random, 0, 7, "abcd")
}

fn pair(random: &mut Random, shortest: usize, longest: usize, alphabet: &str) -> (String, String) {
    let mut words = random.words(2, shortest, longest, alphabet);
    (words.remove(0), words.remove(0))
}

pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        all_strings(1, 3, "ab").into_iter().flat_map(|s| ["a", "ab", "bb"].map(|t| (s.clone(), t))),
    );
    cases.family("small", 1..=35, |random, n| {
        contained(random, 4 + n / 2, 1 + n % 5, ["ab", "abc", "aAzZ"][n % 3])
    });
    cases.family("middling", 1..=10, |random, n| contained(random, 20 * n, 3 + n, "abcdeABCDE"));
    cases.add("long-and-short", |random| contained(random, 1_000, 5, LETTERS));
    cases.add("nearly-equal", |random| contained(random, 1_000, 950, LETTERS));
    cases.add("short-and-long", |random| (random.string(10, "ab"), random.string(1_000, "ab")));
    cases.add("many-ways", |_| ("a".repeat(32), "a".repeat(16)));
    // For a memo whose key joins two positions with no separator, such as 11, 10 and 111, 0.
    cases.add("far-apart", |_| {
        (format!("abcdefghijk{}abcdefghijkk", "z".repeat(100)), "abcdefghijk")
    });
    // The counts for parts of `t` outgrow 64 bits.
    cases.add("one-letter", |_| ("a".repeat(1_000), "a".repeat(1_000)));
    cases.add("stuck-in-the-middle", |_| {
        ("a".repeat(100) + "cb" + &"a".repeat(100), "a".repeat(40) + "bc" + &"a".repeat(40))
    });
}

pub fn generate(random: &mut Random) -> (String, String) {
    let (long, short) = (random.len(1, 12), random.len(1, 4));
    (random.string(long, "aabA"), random.string(short, "aabA"))
}

/// A random string, and one of its subsequences.
fn contained(random: &mut Random, long: usize, short: usize, alphabet: &str) -> (String, String) {
    let s = random.chars(long, alphabet);
    let kept = random.sorted_distinct(short.min(long), 0, long as i32 - 1);
    (String::from_iter(&s), kept.iter().map(|&i| s[i as usize]).collect())
}

pub fn validate(s: &str, t: &str) -> Result<(), String> {
    let mut ways = vec![0_u32; t.len() + 1];
    ways[0] = 1;
    for letter in s.chars() {
        for (j, _) in t.rmatch_indices(letter) {
            ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
        }
    }
    require(ways[t.len()] <= i32::MAX as u32, "the answer does not fit in 32 bits")
}

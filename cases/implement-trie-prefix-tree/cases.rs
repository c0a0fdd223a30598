pub fn cases(cases: &mut Cases) {
    cases.family("two-letters", 1..=35, |random, n| workload(random, 3 * n, 5, "ab"));
    cases.family("small", 1..=25, |random, n| workload(random, 6 * n, 7, "amz"));
    cases.family("middling", 1..=12, |random, n| workload(random, 50 * n, 12, LOWERCASE));
    cases.add("long-words", |random| workload(random, 100, 2_000, LOWERCASE));
    cases.add("longest-words", |random| {
        let stem = random.string(1_999, LOWERCASE);
        let mut calls = Calls::new("Trie", ());
        calls.call("insert", stem.clone() + "a");
        for ending in ["", "a", "b"] {
            calls.call("search", stem.clone() + ending);
            calls.call("startsWith", stem.clone() + ending);
        }
        calls
    });
    cases.add("most-calls", |random| workload(random, 30_000, 10, LOWERCASE));
}

pub fn generate(random: &mut Random) -> Calls {
    let count = random.len(1, 16);
    workload(random, count, 3, "ab")
}

/// Most words are an added one, as it is, cut short, or with another ending.
fn workload(random: &mut Random, count: usize, longest: usize, alphabet: &str) -> Calls {
    let mut calls = Calls::new("Trie", ());
    let mut added: Vec<String> = Vec::new();
    for _ in 0..count {
        let mut word = if added.is_empty() || random.chance(20) {
            String::new()
        } else {
            random.pick(&added).clone()
        };
        if !word.is_empty() && random.flag() {
            word.truncate(1 + random.index(word.len()));
        }
        if word.is_empty() || random.chance(35) {
            let more = 1 + random.index(longest);
            word += &random.string(more, alphabet);
            word.truncate(longest);
        }
        let method = *random.pick(&["insert", "search", "search", "startsWith"]);
        if method == "insert" {
            added.push(word.clone());
        }
        calls.call(method, word);
    }
    calls
}

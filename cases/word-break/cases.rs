type Puzzle = (String, Vec<String>);

pub fn cases(cases: &mut Cases) {
    cases.family("joined", 1..=35, |random, n| joined(random, 2 + n % 6, 4, 2 + n / 5, "abc"));
    cases.family("altered", 1..=45, |random, n| altered(random, 2 + n % 6, 4, 2 + n / 5, "abc"));
    cases.family("middling", 1..=6, |random, n| joined(random, 10 * n, 10, 30, "abcd"));
    cases.family("middling-altered", 1..=6, |random, n| altered(random, 10 * n, 10, 30, "abcd"));
    cases.add("most-words", |random| joined(random, 1_000, 20, 15, LOWERCASE));
    cases.add("longest-words", |random| {
        let words = random.distinct_words(15, 20, 20, LOWERCASE);
        (words.concat(), words)
    });
    // There are many ways to cut up to the one letter that no piece can cover.
    cases.family("stuck-at", [0, 150, 299], |_, place| {
        let mut words: Vec<String> = (1..=12).map(|len| "a".repeat(len)).collect();
        words.push("bb".to_owned());
        ("a".repeat(place) + "b" + &"a".repeat(299 - place), words)
    });
    cases.add("only-the-last-word-ends-it", |_| {
        ("a".repeat(299) + "b", vec!["a".to_owned(), "aa".to_owned(), "a".repeat(19) + "b"])
    });
    cases.add("odd-length", |_| {
        ("z".repeat(299), (1..=10).map(|len| "zz".repeat(len)).collect::<Vec<_>>())
    });
}

pub fn generate(random: &mut Random) -> Puzzle {
    let (count, pieces) = (random.len(1, 5), random.len(1, 5));
    if random.flag() {
        altered(random, count, 3, pieces, "abc")
    } else {
        joined(random, count, 3, pieces, "abc")
    }
}

fn joined(
    random: &mut Random,
    count: usize,
    longest: usize,
    pieces: usize,
    alphabet: &str,
) -> Puzzle {
    let words = random.distinct_words(count, 1, longest, alphabet);
    ((0..pieces).map(|_| random.pick(&words).as_str()).collect(), words)
}

/// As `joined`, with one letter put in or drawn anew.
fn altered(
    random: &mut Random,
    count: usize,
    longest: usize,
    pieces: usize,
    alphabet: &str,
) -> Puzzle {
    let (mut text, words) = joined(random, count, longest, pieces, alphabet);
    let place = random.index(text.len());
    text.replace_range(place..place + random.index(2), &random.string(1, alphabet));
    (text, words)
}

type Strings = (String, String, String);

pub fn cases(cases: &mut Cases) {
    cases.family("woven", 1..=35, |random, n| woven(random, n % 7, n / 5, ["ab", "abc"][n % 2]));
    cases.family("swapped", 1..=50, |random, n| {
        swapped(random, 1 + n % 7, 1 + n / 8, ["ab", "abc"][n % 2])
    });
    cases.family("one-too-many", 1..=4, |random, n| {
        let (s1, s2, s3) = woven(random, n, 4 - n, "ab");
        (s1, s2, s3 + "a")
    });
    cases.family("one-too-few", 1..=4, |random, n| {
        let (s1, s2, s3) = woven(random, 4 - n, n, "ab");
        (s1, s2 + "a", s3)
    });
    cases.family("large", [15, 30, 60, 100], |random, n| woven(random, 100, n, "ab"));
    cases.family("large-swapped", [15, 30, 60, 100], |random, n| swapped(random, n, 100, "abz"));
    cases.add("every-letter", |random| woven(random, 100, 100, LOWERCASE));
    // From either end, a search has two choices at every letter until it meets the fault.
    cases.family("two-letters-amid-one", 0..=1, |_, wrong| {
        let amid = |side: usize, middle: &str| "a".repeat(side) + middle + &"a".repeat(side);
        (amid(49, "bc"), "a".repeat(100), amid(99, ["bc", "cb"][wrong]))
    });
}

pub fn generate(random: &mut Random) -> Strings {
    let (first, second) = (random.len(0, 5), random.len(0, 5));
    match random.index(5) {
        0 | 1 => woven(random, first, second, "abc"),
        2 | 3 => swapped(random, first + 1, second + 1, "abc"),
        _ => (random.string(first, "ab"), random.string(second, "ab"), random.string(4, "ab")),
    }
}

fn woven(random: &mut Random, first: usize, second: usize, alphabet: &str) -> Strings {
    let s3 = random.string(first + second, alphabet);
    let (mut s1, mut s2) = (String::new(), String::new());
    for (letter, rank) in s3.chars().zip(random.permutation(first + second)) {
        if (rank as usize) < first {
            s1.push(letter);
        } else {
            s2.push(letter);
        }
    }
    (s1, s2, s3)
}

/// As `woven`, after two unlike letters of the third string have changed places.
fn swapped(random: &mut Random, first: usize, second: usize, alphabet: &str) -> Strings {
    let (s1, s2, s3) = woven(random, first, second, alphabet);
    let mut letters: Vec<char> = s3.chars().collect();
    let one = random.index(letters.len());
    let unlike: Vec<usize> = (0..letters.len()).filter(|&i| letters[i] != letters[one]).collect();
    if !unlike.is_empty() {
        letters.swap(one, *random.pick(&unlike));
    }
    (s1, s2, String::from_iter(letters))
}

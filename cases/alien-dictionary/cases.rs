pub fn cases(cases: &mut Cases) {
    let words = all_strings(1, 2, "ab");
    cases.all("every-pair", (0..36).map(|i| vec![words[i / 6].clone(), words[i % 6].clone()]));
    cases.family("sorted", 1..=40, |random, n| dictionary(random, 2 + n / 3, 2 + n % 4, 3 + n % 6));
    cases.family("swapped", 1..=35, |random, n| swapped(random, 3 + n / 3, 2 + n % 3, 3 + n % 6));
    cases.family("late-prefix", 1..=6, |random, n| {
        let mut words = dictionary(random, 3 * n, 4, 6);
        let at = random.index(words.len());
        words.insert(at, words[at].repeat(2));
        words
    });
    cases.family("large", [3, 8, 26], |random, letters| dictionary(random, 100, 100, letters));
    cases.family("large-swapped", [4, 26], |random, letters| swapped(random, 100, 100, letters));
    cases.family("differs-at-the-end", [26, 27], |_, count| {
        let last = LOWERCASE.chars().rev().cycle().take(count);
        last.map(|letter| format!("{}{letter}", "m".repeat(99))).collect::<Vec<_>>()
    });
}

pub fn generate(random: &mut Random) -> Vec<String> {
    let count = random.len(1, 6);
    if random.chance(30) { swapped(random, count, 3, 4) } else { dictionary(random, count, 3, 4) }
}

/// Words that are sorted for a random alphabet of so many letters.
fn dictionary(random: &mut Random, count: usize, longest: usize, letters: usize) -> Vec<String> {
    let alphabet = random.permutation(26);
    let mut words = random.words(count, 1, longest, &LOWERCASE[..letters]);
    words.sort();
    let translate = |letter: u8| char::from(b'a' + alphabet[usize::from(letter - b'a')] as u8);
    words.iter().map(|word| word.bytes().map(translate).collect()).collect()
}

fn swapped(random: &mut Random, count: usize, longest: usize, letters: usize) -> Vec<String> {
    let mut words = dictionary(random, count, longest, letters);
    words.swap(random.index(count), random.index(count));
    words
}

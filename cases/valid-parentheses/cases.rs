pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_strings(1, 2, "()[]{}"));
    cases.family("balanced", 1..=40, |random, n| balanced(random, 2 + n / 3));
    cases.family("spoiled", 1..=80, |random, n| spoiled(random, 2 + n / 10, n % 4));
    cases.family("middling", 0..8, |random, n| spoiled(random, 200, n % 4));
    cases.add("large", |random| balanced(random, 5_000));
    cases.add("large-spoiled", |random| spoiled(random, 5_000, 0));
    cases.add("deepest", |_| "([{[".repeat(1_250) + &"]}])".repeat(1_250));
    cases.add("deep-mismatch", |_| format!("[{}{})", "(".repeat(300), ")".repeat(300)));
    cases.add("never-closed", |_| "(".repeat(10_000));
}

pub fn generate(random: &mut Random) -> String {
    let (pairs, fault) = (random.len(1, 6), random.index(4));
    if random.flag() { spoiled(random, pairs, fault) } else { balanced(random, pairs) }
}

fn balanced(random: &mut Random, pairs: usize) -> String {
    let (mut text, mut closers) = (String::new(), Vec::new());
    for _ in 0..pairs {
        while !closers.is_empty() && random.chance(45) {
            text.extend(closers.pop());
        }
        let &(opener, closer) = random.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
        text.push(opener);
        closers.push(closer);
    }
    text.extend(closers.iter().rev());
    text
}

/// A balanced string after one small edit, which may by chance leave it balanced.
fn spoiled(random: &mut Random, pairs: usize, fault: usize) -> String {
    let mut text: Vec<char> = balanced(random, pairs).chars().collect();
    let (place, other) = (random.index(text.len() - 1), random.chars(1, "()[]{}")[0]);
    match fault {
        0 => text[place] = other,
        1 => text.swap(place, place + 1),
        2 => text.insert(place, other),
        _ => text.rotate_left(1),
    }
    text.into_iter().collect()
}

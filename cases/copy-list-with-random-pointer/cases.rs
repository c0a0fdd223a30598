type List = Vec<[Option<i32>; 2]>;

pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-two",
        all_lists(2, 2, &[-1, 0, 1]).into_iter().map(|links| list(&[7, 7], &links)),
    );
    cases.family("small", 1..=45, |random, n| draw(random, 3 + n / 6, 2));
    cases.family("middling", 1..=20, |random, n| draw(random, 10 * n, 10_000));
    cases.family("large", [0, 10_000], |random, limit| draw(random, 1_000, limit as i32));
    cases.add("large-without-links", |random| list(&random.ints(1_000, -99, 99), &[-1; 1_000]));
    cases.add("large-all-to-the-last", |random| list(&random.ints(1_000, -99, 99), &[999; 1_000]));
}

pub fn generate(random: &mut Random) -> List {
    let len = random.len(0, 8);
    draw(random, len, 5)
}

fn draw(random: &mut Random, len: usize, limit: i32) -> List {
    list(&random.ints(len, -limit, limit), &random.ints(len, -1, len as i32 - 1))
}

/// A link of -1 leads nowhere.
fn list(values: &[i32], links: &[i32]) -> List {
    values
        .iter()
        .zip(links)
        .map(|(&value, &link)| [Some(value), (link >= 0).then_some(link)])
        .collect()
}

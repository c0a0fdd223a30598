type Insertion = (Vec<Vec<i32>>, Vec<i32>);

pub fn cases(cases: &mut Cases) {
    let ranges = (0..=10).flat_map(|start| (start..=10).map(move |end| [start, end]));
    cases.all("every-place", ranges.map(|new| (vec![[1, 3], [6, 6], [8, 9]], new)));
    cases.family("small", 1..=35, |random, n| insertion(random, 1 + n / 4, 6, 12));
    cases.family("middling", 1..=8, |random, n| insertion(random, 20 * n, 50, 1_000));
    cases.add("large", |random| insertion(random, 10_000, 9, 20_000));
    cases.add("swallows-all", |random| (insertion(random, 10_000, 9, 0).0, [0, 100_000]));
    cases.add("goes-last", |random| (insertion(random, 10_000, 9, 0).0, [99_999, 100_000]));
}

pub fn generate(random: &mut Random) -> Insertion {
    let count = random.len(0, 6);
    insertion(random, count, 5, 10)
}

/// The ranges take up about `room` numbers each, with the gap after them.
fn insertion(random: &mut Random, count: usize, room: i32, longest_new: i32) -> Insertion {
    let limit = room * count as i32;
    let ends = random.sorted_distinct(2 * count, 0, limit);
    let start = random.int(0, limit);
    let new = vec![start, (start + random.int(0, longest_new)).min(100_000)];
    (ends.chunks(2).map(|pair| vec![pair[0], pair[1] - 1]).collect(), new)
}

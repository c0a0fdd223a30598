pub fn cases(cases: &mut Cases) {
    cases.all("every-small", all_lists(3, 3, &[0, 1, 2]));
    cases.family("small", 1..=60, |random, n| random.ints(4 + n / 5, 0, 3 + n as i32 % 7));
    cases.family("middling", 1..=15, |random, n| random.ints(20 * n, 0, 1_000));
    cases.family("falling", [20, 200, 20_000], slope);
    cases.family("rising", [20, 200, 10_000], |random, len| {
        slope(random, len).into_iter().rev().collect::<Vec<i32>>()
    });
    cases.add("large", |random| random.ints(20_000, 0, 100_000));
    cases.add("valley", |_| (-10_000..10_000).map(|i: i32| 10 * i.abs()).collect::<Vec<i32>>());
    cases.add("largest-answer", |_| [vec![100_000], vec![0; 19_998], vec![100_000]].concat());
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    random.list(1, 14, |random| random.int(0, 9))
}

/// Peaks that fall from left to right, with hollows between them.
fn slope(random: &mut Random, len: usize) -> Vec<i32> {
    (0..len as i32)
        .rev()
        .map(|i| if random.flag() { 5 * i } else { random.int(0, 5 * i) })
        .collect()
}

pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        (1..=11).flat_map(|len| {
            (0..len).map(move |by| (0..len).map(|i| (i + by) % len * 2 + 3).collect::<Vec<i32>>())
        }),
    );
    cases.family("middling", 1..=30, |random, n| {
        let by = random.index(7 * n);
        rotated(random, 7 * n, by)
    });
    cases.add("only-negative", |_| vec![-3, -1, -9, -7, -5]);
    cases.family("large", [0, 1, 1_234, 2_500, 4_999], |random, by| rotated(random, 5_000, by));
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 12);
    let by = random.index(len);
    rotated(random, len, by)
}

fn rotated(random: &mut Random, len: usize, by: usize) -> Vec<i32> {
    let mut nums = random.sorted_distinct(len, -5_000, 5_000);
    nums.rotate_left(by);
    nums
}

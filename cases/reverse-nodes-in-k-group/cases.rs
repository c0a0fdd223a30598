pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        (1..=10).flat_map(|len| (1..=len).map(move |k| ((11..11 + len).collect::<Vec<i32>>(), k))),
    );
    cases.family("repeats", 1..=15, |random, n| (random.ints(6 + n, 0, 2), 2 + n % 4));
    cases.family("middling", 1..=15, |random, n| {
        (random.ints(20 * n, 0, 1_000), random.len(2, 8 * n))
    });
    cases.family("large", [1, 2, 71, 2_501, 5_000], |random, k| (random.ints(5_000, 0, 1_000), k));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let len = random.len(1, 12);
    (random.ints(len, 0, 20), random.int(1, len as i32))
}

pub fn cases(cases: &mut Cases) {
    cases.all("every-small", -12..=12);
    cases.family("any-length", 1..=36, |random, n| {
        let limit = 10_i32.pow(1 + n as u32 % 9);
        random.int(-limit, limit)
    });
    // The last digit decides whether ten digits surely fit, may fit, or cannot.
    cases.family("ten-digits", 0..60, |random, n| {
        let x = 10 * random.int(100_000_000, 214_748_363) + [0, 1, 2, 2, 3, 4, 5, 6, 7, 9][n % 10];
        if random.flag() { x } else { -x }
    });
    cases.all(
        "near-the-limit",
        [
            1_000_000_000,
            1_000_000_002,
            1_000_000_003,
            2_147_447_412,
            2_147_483_412,
            2_147_483_641,
            2_147_483_642,
            999_999_999,
        ]
        .into_iter()
        .flat_map(|x: i32| [x, -x]),
    );
}

pub fn generate(random: &mut Random) -> i32 {
    random.int(i32::MIN, i32::MAX)
}

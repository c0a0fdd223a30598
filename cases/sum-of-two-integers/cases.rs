pub fn cases(cases: &mut Cases) {
    cases.all("every-small", (-3..=3).flat_map(|a| (-3..=3).map(move |b| (a, b))));
    cases.family("random", 1..=50, |random, _| generate(random));
    cases.all(
        "far-apart",
        [(1_000, -1_000), (-1_000, 999), (0, -1_000), (1_000, 0), (-512, -512), (512, 512)],
    );
}

pub fn generate(random: &mut Random) -> (i32, i32) {
    (random.int(-1_000, 1_000), random.int(-1_000, 1_000))
}

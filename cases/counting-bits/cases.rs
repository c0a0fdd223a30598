pub fn cases(cases: &mut Cases) {
    cases.all("every-small", 0..=70);
    cases.family(
        "up-to",
        [127, 128, 255, 256, 257, 1_000, 1_023, 1_024, 4_097, 65_536, 100_000],
        |_, n| n,
    );
}

pub fn generate(random: &mut Random) -> i32 {
    random.int(0, 100)
}

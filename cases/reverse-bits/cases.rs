pub fn cases(cases: &mut Cases) {
    cases.all("every-small", (0..=40).step_by(2));
    cases.family("one-bit", 1..=30, |_, bit| 1_i32 << bit);
    cases.family("random", 1..=50, |random, n| 2 * random.int(0, i32::MAX >> (1 + n % 3 * 6)));
    cases.all("alternating", [0x2aaa_aaaa, 0x5555_5554, 0x3333_3332, 0x0f0f_0f0e]);
}

pub fn generate(random: &mut Random) -> i32 {
    2 * random.int(0, i32::MAX / 2)
}

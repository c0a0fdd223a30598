pub fn cases(cases: &mut Cases) {
    cases.family("steps", 1..=45, |_, n| n);
}

pub fn generate(random: &mut Random) -> i32 {
    random.int(1, 25)
}

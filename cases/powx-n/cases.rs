pub fn cases(cases: &mut Cases) {
    cases.all("every-small", (-7..=7).flat_map(|n| [-2.0, 0.5, 3.0].map(|x| (x, n))));
    cases.family("any", 1..=40, |random, n| power(random, n as i32));
    cases.family("near-one", [100, 1_000, 12_345, 100_000, 654_321], |random, n| {
        power(random, n as i32)
    });
    cases.all(
        "extreme",
        [
            (1.0, i32::MIN),
            (1.0, i32::MAX),
            (-1.0, i32::MIN + 1),
            (-1.0, i32::MAX - 1),
            (-2.0, i32::MIN),
            (0.00001, i32::MAX),
            (0.99999, i32::MAX),
            (0.0, i32::MAX),
            (1.00001, i32::MIN),
            // So close to 1 that the result is neither 0 nor 1, and no loop can stop early.
            (1.000_000_000_1, i32::MIN),
            (-1.000_000_000_1, i32::MAX),
        ],
    );
}

pub fn generate(random: &mut Random) -> (f64, i32) {
    let size = random.int(1, 12);
    power(random, size)
}

/// An exponent of this size, and a base of five decimals that keeps the result within bounds either
/// way.
fn power(random: &mut Random, size: i32) -> (f64, i32) {
    // (1 + d)^size is below e^(d * size), and e^9 is below 10^4.
    let most = 1.0 + 9.0 / f64::from(size);
    let x = random.float(1.0 / most, most, 5);
    (x * random.pick(&[1.0, -1.0]), size * random.pick(&[1, -1]))
}

pub fn validate(x: f64, n: i32) -> Result<(), String> {
    require(x.powf(f64::from(n)).abs() <= 1e4, "the result is not between -10^4 and 10^4")
}

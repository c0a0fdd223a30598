pub fn cases(cases: &mut Cases) {
    cases.family("every-small", 1..=100, |_, n| n);
    cases.family("any", 1..=40, |random, n| random.int(100, i32::MAX >> (n % 20)));
    cases.family("happy", 1..=40, |random, n| happy(random, i32::MAX >> (n % 20)));
    cases.all("large-sums", [1_999_999_999, 999_999_999, 1_111_111]);
    // These take the most steps to reach 1, or to repeat a number.
    cases.all("slow", [356, 78_999, 15_999]);
}

pub fn generate(random: &mut Random) -> i32 {
    if random.flag() { happy(random, 10_000) } else { random.int(1, 10_000) }
}

/// The first happy number at or below a random one.
fn happy(random: &mut Random, limit: i32) -> i32 {
    let step = |n: i32| n.to_string().bytes().map(|digit| i32::from(digit - b'0').pow(2)).sum();
    let is_happy = |&n: &i32| (0..10).fold(n, |n, _| step(n)) == 1;
    (1..=random.int(1, limit)).rev().find(is_happy).unwrap_or(1)
}

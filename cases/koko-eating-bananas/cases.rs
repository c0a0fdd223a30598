pub fn cases(cases: &mut Cases) {
    cases.all("every-deadline", (3..=24).map(|h| (vec![3, 12, 8], h)));
    cases.family("small", 1..=40, |random, n| draw(random, 1 + n % 6, 30, 20));
    cases.family("middling", 1..=15, |random, n| draw(random, 10 * n, 10_000, 5_000));
    cases.family("huge-piles", 1..=10, |random, n| draw(random, 2 * n, 1_000_000_000, 60));
    cases.family("huge-deadline", 1..=10, |random, n| {
        draw(random, 3 * n, 1_000_000_000, 999_999_900)
    });
    // The answer is 3, and the hours at speed 1 overflow 32 bits. Whether a search tries that speed
    // depends on its upper end, so the largest pile varies.
    cases.family("hours-overflow", 3..=14, |random, len| {
        let share = (2_600_000_000 / len) as i32;
        (random.ints(len, share - share / 10, share + share / 10), 1_000_000_000)
    });
    cases.add("total-wraps-to-zero", |_| (vec![1 << 29; 8], 1_000_000_000));
    cases.add("one-huge-pile", |_| (vec![1, 1, 1, 999_999_999], 10));
    cases.family("large", [0, 20_000, 999_990_000], |random, spare| {
        draw(random, 10_000, 1_000_000_000, spare as i32)
    });
    cases.add("largest", |_| (vec![1_000_000_000; 10_000], 1_000_000_000));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let len = random.len(1, 6);
    draw(random, len, 50, 30)
}

fn draw(random: &mut Random, len: usize, largest: i32, spare: i32) -> (Vec<i32>, i32) {
    (random.ints(len, 1, largest), len as i32 + random.int(0, spare))
}

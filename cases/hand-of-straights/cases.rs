type Hand = (Vec<i32>, usize);

pub fn cases(cases: &mut Cases) {
    cases.family("straights", 1..=35, |random, n| straights(random, 1 + n / 7, 2 + n % 4, 7));
    cases
        .family("one-changed", 1..=20, |random, n| changed(random, 1 + n / 4, 2 + n % 4, 7, false));
    cases.family("sum-kept", 1..=20, |random, n| changed(random, 2 + n / 4, 2 + n % 4, 7, true));
    cases.family("any", 1..=10, |random, n| (random.ints(3 + n, 0, 5), 2 + n % 2));
    cases.family("middling", 1..=4, |random, n| straights(random, 30, 3 * n, 200));
    cases.family("middling-changed", 1..=4, |random, n| changed(random, 30, 3 * n, 200, true));
    cases.add("far-apart", |random| straights(random, 5_000, 2, 999_999_999));
    cases.add("crowded", |random| straights(random, 2_000, 5, 10));
    cases.add("one-straight", |random| straights(random, 1, 10_000, 999_000_000));
    cases.add("large-changed", |random| changed(random, 100, 100, 5_000, true));
    cases.add("all-equal", |_| (vec![7; 1_000], 1));
}

pub fn generate(random: &mut Random) -> Hand {
    let (count, size) = (random.len(1, 4), random.len(1, 4));
    match random.index(5) {
        0 | 1 => straights(random, count, size, 6),
        2 | 3 => changed(random, count, size, 6, false),
        _ => (random.ints(size + count, 0, 6), size),
    }
}

fn straights(random: &mut Random, count: usize, size: usize, highest_start: i32) -> Hand {
    let starts = random.ints(count, 1, highest_start);
    let mut hand: Vec<i32> = starts.iter().flat_map(|&start| start..start + size as i32).collect();
    random.shuffle(&mut hand);
    (hand, size)
}

/// As `straights`, with one card raised, and another lowered if the sum is to be kept.
fn changed(
    random: &mut Random,
    count: usize,
    size: usize,
    highest_start: i32,
    keep_sum: bool,
) -> Hand {
    let (mut hand, size) = straights(random, count, size, highest_start);
    hand[0] += if keep_sum { 1 } else { *random.pick(&[1, size as i32]) };
    if keep_sum {
        hand[1] -= 1;
    }
    random.shuffle(&mut hand);
    (hand, size)
}

pub fn cases(cases: &mut Cases) {
    cases.all(
        "every-small",
        (0..=9)
            .flat_map(|amount| [vec![2], vec![5, 3], vec![1, 3, 4]].map(|coins| (amount, coins))),
    );
    cases.family("small", 1..=35, |random, n| {
        (random.int(5, 40), random.distinct(1 + n % 6, 1, 14))
    });
    cases.family("middling", 1..=15, |random, n| {
        (random.int(200, 1_000), random.distinct(2 + n % 6, 5, 120))
    });
    cases.add("most-coins", |random| (5_000, random.distinct(300, 500, 5_000)));
    cases.add("many-ways", |_| (5_000, vec![1, 2, 5, 10]));
    cases.add("near-the-top-of-the-range", |_| (121, (1..=121).collect::<Vec<i32>>()));
    // The ways to pay the even amounts on the way outgrow 64 bits.
    cases.add("odd-amount", |_| (2_001, (1..=100).map(|coin| 2 * coin).collect::<Vec<i32>>()));
    cases.add("one-odd-coin", |_| {
        (2_001, (1..=100).map(|coin| 2 * coin).chain([1_981]).collect::<Vec<i32>>())
    });
}

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let count = random.len(1, 4);
    (random.int(0, 25), random.distinct(count, 1, 10))
}

pub fn validate(amount: i32, coins: &[i32]) -> Result<(), String> {
    let mut ways = vec![0_i32; amount as usize + 1];
    ways[0] = 1;
    for &coin in coins {
        for total in coin as usize..ways.len() {
            ways[total] = ways[total].saturating_add(ways[total - coin as usize]);
        }
    }
    require(ways[amount as usize] < i32::MAX, "the answer does not fit in 32 bits")
}

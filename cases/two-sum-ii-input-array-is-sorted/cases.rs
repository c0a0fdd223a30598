pub fn cases(cases: &mut Cases) {
    // Sums of two powers of two are all different, so each pair of positions is one answer.
    let powers = vec![1, 2, 4, 8, 16, 32, 64];
    let targets = (0..7).flat_map(|i| (0..i).map(move |j| (1 << i) + (1 << j)));
    cases.all("every-pair", targets.map(|target: i32| (powers.clone(), target)));
    cases.family("small", 1..=50, |random, n| draw(random, 2 + n / 4, 10));
    cases.family("middling", 1..=20, |random, n| draw(random, 15 * n, 1_000));
    cases.family("large", [5_000, 30_000], |random, n| draw(random, n, 1_000));
    cases.add("large-last-two", |_| ([vec![-1; 29_998], vec![1, 1]].concat(), 2));
    cases.add("large-first-two", |_| ([vec![-3, -2], vec![0; 29_998]].concat(), -5));
    cases.add("large-middle", |_| ([vec![0; 14_999], vec![2, 3], vec![9; 14_999]].concat(), 5));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let len = random.len(2, 12);
    draw(random, len, 20)
}

pub fn validate(numbers: &[i32], target: i32) -> Result<(), String> {
    let partners = |i: usize| {
        let (later, wanted) = (&numbers[i + 1..], target - numbers[i]);
        later.partition_point(|&n| n <= wanted) - later.partition_point(|&n| n < wanted)
    };
    let pairs: usize = (0..numbers.len()).map(partners).sum();
    require(pairs == 1, "exactly one pair must add up to the target")
}

/// At most `len` numbers. A draw that would make a second pair gives way to its partner.
fn draw(random: &mut Random, len: usize, limit: i32) -> (Vec<i32>, i32) {
    let mut numbers = random.ints(2, -limit / 2, limit / 2);
    let target = numbers[0] + numbers[1];
    let slot = |number: i32| (number + 2 * limit) as usize;
    let mut seen = vec![false; slot(2 * limit) + 1];
    for number in random.ints(len - 2, -limit, limit) {
        let number = if seen[slot(target - number)] { target - number } else { number };
        if numbers[..2].contains(&number) || 2 * number == target {
            numbers.extend(numbers[2..].last().copied());
        } else {
            seen[slot(number)] = true;
            numbers.push(number);
        }
    }
    numbers.sort_unstable();
    (numbers, target)
}

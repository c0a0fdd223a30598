// Either array may be empty, but not both.

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let filled = sorted_numbers(random, 1);
    let other = sorted_numbers(random, 0);
    if random.flag() { (other, filled) } else { (filled, other) }
}

fn sorted_numbers(random: &mut Random, min_len: usize) -> Vec<i32> {
    // With much larger numbers, a median that is out by a half would be within the tolerance.
    let mut numbers = random.list(min_len, 12, |random| random.int(-10_000, 10_000));
    numbers.sort_unstable();
    numbers
}

// Exactly one pair adds up to the target.

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    // A narrow range makes repeats and near misses common.
    let limit = *random.pick(&[10, 1_000, 1_000_000_000]);
    let first = random.int(-limit, limit);
    // The target has the same bounds as the numbers.
    let second = random.int(-limit - first.min(0), limit - first.max(0));
    let target = first + second;

    let mut nums = vec![first, second];
    for number in random.list(0, 20, |random| random.int(-limit, limit)) {
        if !nums.contains(&(target - number)) {
            nums.push(number);
        }
    }
    random.shuffle(&mut nums);
    (nums, target)
}

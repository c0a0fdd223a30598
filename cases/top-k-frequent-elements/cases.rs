use std::collections::BTreeMap;

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=60, |random, n| draw(random, 2 + n / 3, 3));
    cases.family("middling", 1..=25, |random, n| draw(random, 20 * n, 2 * n as i32));
    cases.family("staircase", [5, 20, 60, 446], staircase);
    // Equal counts above 127 are different objects in Java, and above 256 in Python.
    cases.family("high-ties", [128, 257], |random, count| {
        let mut nums = [[4, -7, 9].repeat(count), vec![2; count - 1]].concat();
        random.shuffle(&mut nums);
        (nums, 3)
    });
    cases.add("all-wanted", |random| (random.distinct(2_000, -10_000, 10_000), 2_000));
    cases.add("many-different", |random| {
        let mut nums = random.distinct(10_000, -10_000, 10_000);
        nums.extend_from_within(5_000..5_010);
        random.shuffle(&mut nums);
        (nums, 10)
    });
    cases.add("large", |random| draw(random, 100_000, 50));
    cases.add("large-count", |_| ([vec![1; 34_000], vec![-2; 66_000]].concat(), 1));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let len = random.len(1, 16);
    draw(random, len, 4)
}

pub fn validate(nums: &[i32], k: i32) -> Result<(), String> {
    require(cuts(nums).contains(&k), "two numbers tie for the last place")
}

/// Each `k` that has only one answer.
fn cuts(nums: &[i32]) -> Vec<i32> {
    let mut counts = BTreeMap::new();
    for &number in nums {
        *counts.entry(number).or_insert(0) += 1;
    }
    let mut counts: Vec<i32> = counts.into_values().chain([0]).collect();
    counts.sort_unstable();
    counts.reverse();
    (1..counts.len()).filter(|&k| counts[k - 1] > counts[k]).map(|k| k as i32).collect()
}

fn draw(random: &mut Random, len: usize, limit: i32) -> (Vec<i32>, i32) {
    let nums = random.ints(len, -limit, limit);
    let k = *random.pick(&cuts(&nums));
    (nums, k)
}

/// One number occurs once, another twice, and so on.
fn staircase(random: &mut Random, steps: usize) -> (Vec<i32>, i32) {
    let mut nums = Vec::new();
    for (number, count) in random.distinct(steps, -10_000, 10_000).into_iter().zip(1..) {
        nums.extend(vec![number; count]);
    }
    random.shuffle(&mut nums);
    (nums, steps as i32 / 2)
}

pub fn cases(cases: &mut Cases) {
    // Every rotation, with every number and every gap as the target.
    cases.all(
        "every-small",
        (1..=5).flat_map(|len| {
            (0..len).flat_map(move |by| {
                (-1..2 * len).map(move |target| {
                    ((0..len).map(|i| (i + by) % len * 2).collect::<Vec<i32>>(), target)
                })
            })
        }),
    );
    cases.family("small", 1..=40, |random, n| draw(random, 6 + n / 5, 15, true));
    cases.family("middling", 1..=24, |random, n| draw(random, 12 * n, 10_000, n % 3 > 0));
    cases.family("large", 0..=3, |random, n| draw(random, 5_000, 10_000, n > 0));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let (len, present) = (random.len(1, 12), random.chance(70));
    draw(random, len, 20, present)
}

fn draw(random: &mut Random, len: usize, limit: i32, present: bool) -> (Vec<i32>, i32) {
    let mut nums = random.sorted_distinct(len + usize::from(!present), -limit, limit);
    let index = random.index(nums.len());
    let target = if present { nums[index] } else { nums.remove(index) };
    nums.rotate_left(random.index(len));
    (nums, target)
}

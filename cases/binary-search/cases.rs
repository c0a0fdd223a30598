pub fn cases(cases: &mut Cases) {
    // Every number and every gap.
    cases.all(
        "every-small",
        (1..=8).flat_map(|len| {
            (-1..2 * len)
                .map(move |target| ((0..len).map(|i| 2 * i - 4).collect::<Vec<i32>>(), target - 4))
        }),
    );
    cases.family("middling", 1..=30, |random, n| draw(random, 10 * n, 9_999, n % 3 > 0));
    cases.family("large", 0..=1, |random, n| draw(random, 10_000, 9_999, n == 0));
    cases.family("large-ends", [0, 9_999], |_, target| ((0..10_000).collect::<Vec<i32>>(), target));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let (len, present) = (random.len(1, 12), random.flag());
    draw(random, len, 20, present)
}

fn draw(random: &mut Random, len: usize, limit: i32, present: bool) -> (Vec<i32>, i32) {
    let mut nums = random.sorted_distinct(len + usize::from(!present), -limit, limit);
    let index = random.index(nums.len());
    let target = if present { nums[index] } else { nums.remove(index) };
    (nums, target)
}

pub fn cases(cases: &mut Cases) {
    cases.family("any", 1..=15, |random, n| random.ints(2 + n / 2, 1, 9));
    cases.family("even-total", 1..=60, |random, n| {
        even_total(random, 3 + n % 6, [8, 20, 40, 100][n / 6 % 4])
    });
    cases.family("large", [12, 20, 50, 100, 200], |random, n| even_total(random, n, 100));
    // The total is even, but its half is odd and every number is even.
    cases.family("half-is-odd", [6, 12, 40, 200], |random, n| {
        let mut nums = even_total(random, n - 1, 50);
        nums.push(1);
        nums.iter().map(|number| 2 * number).collect::<Vec<i32>>()
    });
    cases.family("all-largest", [199, 200], |_, n| vec![100; n]);
    cases.add("near-miss", |_| [vec![100; 198], vec![98, 94]].concat());
    cases.add("large-one-last", |_| [vec![1; 100], vec![100]].concat());
    cases.add("large-one-first", |_| [vec![100], vec![1; 98]].concat());
}

pub fn generate(random: &mut Random) -> Vec<i32> {
    let len = random.len(1, 9);
    if random.chance(80) { even_total(random, len, 12) } else { random.ints(len, 1, 12) }
}

/// `largest` is even.
fn even_total(random: &mut Random, len: usize, largest: i32) -> Vec<i32> {
    let mut nums = random.ints(len, 1, largest);
    if nums.iter().sum::<i32>() % 2 == 1 {
        nums[0] += if nums[0] == largest { -1 } else { 1 };
    }
    nums
}

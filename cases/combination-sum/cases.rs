pub fn cases(cases: &mut Cases) {
    cases.all("every-small", (1..=16).map(|target| (vec![5, 2, 3], target)));
    cases.family("small", 0..40, |random, n| sums(random, 1 + n % 5, 12, 4 + n as i32 / 2));
    cases.family("middling", 0..24, |random, n| sums(random, 3 + n % 6, 20, 17 + n as i32));
    cases.family("many-candidates", 16..=30, |random, n| sums(random, n, 40, 40));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, i32) {
    let (len, target) = (random.len(1, 5), random.int(1, 28));
    sums(random, len, 14, target)
}

/// Lowers the target until there are few enough ways to reach it.
fn sums(random: &mut Random, len: usize, largest: i32, mut target: i32) -> (Vec<i32>, i32) {
    let candidates = random.distinct(len, 2, largest);
    while validate(&candidates, target).is_err() {
        target -= 1;
    }
    (candidates, target)
}

pub fn validate(candidates: &[i32], target: i32) -> Result<(), String> {
    let mut ways = [0; 41];
    ways[0] = 1;
    for &candidate in candidates {
        for sum in candidate..=target {
            ways[sum as usize] += ways[(sum - candidate) as usize];
        }
    }
    require(ways[target as usize] < 150, "there are 150 combinations or more")
}

const AWKWARD: [i32; 7] = [i32::MIN, i32::MIN + 1, -1, 0, 1, i32::MAX - 1, i32::MAX];

pub fn cases(cases: &mut Cases) {
    cases.all("every-shape", all_trees(1, 3));
    cases.family("two-awkward", 0..50, |random, n| {
        let values = [AWKWARD[n % 5 * 3 / 2], AWKWARD[n / 5 % 5 * 3 / 2]];
        random.tree([Shape::Left, Shape::Right][n / 25], &values)
    });
    cases.family("awkward", 0..7, |random, n| random.tree(Shape::ALL[n], &AWKWARD));
    cases.family("awkward-spoilt", 0..10, |random, _| {
        spoil(random, Shape::Random, AWKWARD.to_vec())
    });
    cases.family("valid", 3..=37, |random, n| valid(random, Shape::Random, n, n as i32));
    cases.family("spoilt", 0..50, |random, n| spoilt(random, Shape::Random, 3 + n / 2));
    cases.family("deep", 3..7, |random, n| valid(random, Shape::ALL[n], 1_500, i32::MAX));
    cases.family("deep-spoilt", 3..7, |random, n| spoilt(random, Shape::ALL[n], 1_500));
    cases.family("largest", 0..2, |random, n| valid(random, Shape::ALL[n], 10_000, i32::MAX));
    cases.family("largest-spoilt", 0..2, |random, n| spoilt(random, Shape::ALL[n], 10_000));
}

pub fn generate(random: &mut Random) -> Tree {
    let len = random.len(2, 10);
    if random.flag() {
        valid(random, Shape::Random, len, i32::MAX)
    } else {
        spoilt(random, Shape::Random, len)
    }
}

fn valid(random: &mut Random, shape: Shape, len: usize, limit: i32) -> Tree {
    let values = random.sorted_distinct(len, -limit, limit);
    random.tree(shape, &values)
}

fn spoilt(random: &mut Random, shape: Shape, len: usize) -> Tree {
    let values = random.sorted_distinct(len, -(len as i32), len as i32);
    spoil(random, shape, values)
}

/// Swaps or equates two values that are next in order, whose nodes may be many levels apart.
fn spoil(random: &mut Random, shape: Shape, mut values: Vec<i32>) -> Tree {
    let at = random.index(values.len() - 1);
    if random.flag() {
        values.swap(at, at + 1);
    } else {
        values[at] = values[at + 1];
    }
    random.tree(shape, &values)
}

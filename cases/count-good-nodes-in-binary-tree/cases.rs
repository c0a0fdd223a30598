pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| tree(random, Shape::Random, 2 + n / 2, 3));
    cases.family("rising", 1..=28, |random, n| rising(random, Shape::ALL[n % 7], 6 * n));
    cases.family("deep", 3..7, |random, n| rising(random, Shape::ALL[n], 2_000));
    cases.add("largest", |random| tree(random, Shape::Random, 100_000, 10_000));
    cases.add("largest-all-good", |random| tree(random, Shape::Complete, 100_000, 0));
}

/// Values that mostly grow on the way down, so that good nodes occur at every depth.
fn rising(random: &mut Random, shape: Shape, len: usize) -> Tree {
    let mut tree = tree(random, shape, len, 50);
    for node in 0..len {
        for &child in tree.children[node].iter().flatten() {
            tree.values[child] = tree.values[node] + random.int(-2, 3);
        }
    }
    tree
}

pub fn generate(random: &mut Random) -> Tree {
    let len = random.len(1, 12);
    tree(random, Shape::Random, len, 9)
}

fn tree(random: &mut Random, shape: Shape, len: usize, limit: i32) -> Tree {
    let values = random.ints(len, -limit, limit);
    random.tree(shape, &values)
}

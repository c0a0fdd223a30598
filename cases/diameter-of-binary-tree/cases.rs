pub fn cases(cases: &mut Cases) {
    cases.all("every-shape", all_trees(1, 4));
    cases.family("small", 5..=34, |random, n| tree(random, Shape::Random, n, 3));
    cases.family("off-the-root", 2..=25, fork);
    cases.family("middling", 1..=14, |random, n| tree(random, Shape::ALL[n % 7], 30 * n, 100));
    // Short enough that measuring the heights afresh at every node still passes.
    cases.family("deep", 3..7, |random, n| tree(random, Shape::ALL[n], 2_000, 100));
    cases.family("largest", 0..3, |random, n| tree(random, Shape::ALL[n], 10_000, 100));
}

/// A short stem with a few leaves, which forks into two long arms.
fn fork(random: &mut Random, arm: usize) -> Tree {
    let mut tree = Tree::default();
    let mut fork = tree.push(0, None);
    for _ in 0..random.len(1, 1 + arm / 3) {
        let side = random.index(2);
        if random.flag() {
            tree.push(1, Some((fork, 1 - side)));
        }
        fork = tree.push(0, Some((fork, side)));
    }
    for side in 0..2 {
        let mut tip = tree.push(2, Some((fork, side)));
        for _ in 0..random.len(arm / 2, arm) {
            tip = tree.push(2, Some((tip, random.index(2))));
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

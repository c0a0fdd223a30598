pub fn cases(cases: &mut Cases) {
    let mut shapes = all_trees(2, 3);
    for shape in &mut shapes {
        shape.values.fill(0);
    }
    let pairs = shapes.iter().flat_map(|p| shapes.iter().map(|q| (p.clone(), q.clone())));
    cases.all("every-two-shapes", pairs);
    cases.family("equal", 1..=28, |random, n| twins(random, Shape::Random, n, 10_000));
    cases.family("one-change", 0..50, |random, n| nearly(random, Shape::Random, 1 + n / 3));
    cases.family("largest", 0..7, |random, n| twins(random, Shape::ALL[n], 100, 10_000));
    cases.family("large-one-change", 0..7, |random, n| nearly(random, Shape::ALL[n], 99));
}

pub fn generate(random: &mut Random) -> (Tree, Tree) {
    let len = random.len(1, 8);
    if random.flag() {
        twins(random, Shape::Random, len, 9)
    } else {
        nearly(random, Shape::Random, len)
    }
}

fn twins(random: &mut Random, shape: Shape, len: usize, limit: i32) -> (Tree, Tree) {
    let values = random.ints(len, -limit, limit);
    let tree = random.tree(shape, &values);
    (tree.clone(), tree)
}

fn nearly(random: &mut Random, shape: Shape, len: usize) -> (Tree, Tree) {
    let (p, mut q) = twins(random, shape, len, 2);
    change(random, &mut q);
    if random.flag() { (p, q) } else { (q, p) }
}

/// Makes the smallest of changes: to one value, to one node's sides, or by one more leaf.
fn change(random: &mut Random, tree: &mut Tree) {
    let node = random.index(tree.values.len());
    let free = tree.children[node].iter().position(Option::is_none);
    match (random.index(4), free) {
        (0, _) => tree.children[node].swap(0, 1),
        (1, Some(side)) => {
            tree.push(*random.pick(&[0, -1, tree.values[node]]), Some((node, side)));
        }
        (2, _) => tree.values[node] = -tree.values[node],
        _ => tree.values[node] += if tree.values[node] > 0 { -1 } else { 1 },
    }
}

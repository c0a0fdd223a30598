pub fn cases(cases: &mut Cases) {
    cases.family("present", 2..=36, |random, n| cut(random, n, 1 + n as i32 % 3));
    cases.family("one-change", 0..50, |random, n| nearly(random, 2 + n / 2, 1 + n as i32 % 3));
    cases.family("unrelated", 0..20, |random, n| {
        (tree(random, Shape::Random, 8 + n, 1), tree(random, Shape::Random, 2 + n % 2, 1))
    });
    cases.family("top-only", 3..=12, |random, n| {
        let top = tree(random, Shape::Random, n, 50);
        let mut whole = top.clone();
        whole.push(0, Some((n - 1, n % 2)));
        (whole, top)
    });
    cases.family("middling", 1..=4, |random, n| cut(random, 200 * n, 10_000));
    cases.family("middling-one-change", 1..=4, |random, n| nearly(random, 200 * n, 10_000));
    // Every start matches for as long as it can, and the last leaf decides.
    cases.family("long-paths", [0, 1], |random, last| {
        let mut path = random.tree(Shape::Right, &[1; 1_000]);
        path.values[999] = last as i32;
        (random.tree(Shape::Right, &[1; 2_000]), path)
    });
    cases.add("largest", |random| {
        let whole = tree(random, Shape::Balanced, 2_000, 10_000);
        let half = whole.subtree(whole.children[0][1].unwrap());
        (whole, half)
    });
}

pub fn generate(random: &mut Random) -> (Tree, Tree) {
    let len = random.len(1, 12);
    if random.flag() { cut(random, len, 2) } else { nearly(random, len, 2) }
}

/// A tree, and the larger of two of its subtrees.
fn cut(random: &mut Random, len: usize, limit: i32) -> (Tree, Tree) {
    let whole = tree(random, Shape::Random, len, limit);
    let (a, b) = (whole.subtree(random.index(len)), whole.subtree(random.index(len)));
    (whole, if a.values.len() > b.values.len() { a } else { b })
}

fn nearly(random: &mut Random, len: usize, limit: i32) -> (Tree, Tree) {
    let (whole, mut part) = cut(random, len, limit);
    change(random, &mut part);
    (whole, part)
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

fn tree(random: &mut Random, shape: Shape, len: usize, limit: i32) -> Tree {
    let values = random.ints(len, -limit, limit);
    random.tree(shape, &values)
}

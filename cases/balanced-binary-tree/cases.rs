pub fn cases(cases: &mut Cases) {
    cases.all("every-shape", all_trees(1, 4));
    cases.family("small", 0..20, |random, n| tree(random, Shape::Random, 5 + n / 4, 3));
    cases.family("balanced", 0..28, |random, n| balanced(random, 3 + n / 4, 70));
    cases.family("one-more-leaf", 0..42, |random, n| with_a_leaf(random, 3 + n / 6));
    cases.family("sparsest", [5, 9, 17], |random, height| balanced(random, height, 100));
    cases.family("large-with-a-leaf", 0..3, |random, _| with_a_leaf(random, 14));
    cases.family("largest", [1, 2, 3, 6], |random, n| tree(random, Shape::ALL[n], 5_000, 10_000));
}

pub fn generate(random: &mut Random) -> Tree {
    let height = random.len(1, 5);
    with_a_leaf(random, height)
}

/// A balanced tree in which `lean` percent of the nodes have one side shorter.
fn balanced(random: &mut Random, height: usize, lean: usize) -> Tree {
    let mut tree = Tree::default();
    let mut pending = vec![(height, None)];
    while let Some((height, parent)) = pending.pop() {
        if height > 0 {
            let node = tree.push(random.int(-9, 9), parent);
            let side = random.index(2);
            let shorter = (height - 1).saturating_sub(usize::from(random.chance(lean)));
            pending.extend([(height - 1, Some((node, side))), (shorter, Some((node, 1 - side)))]);
        }
    }
    tree
}

fn with_a_leaf(random: &mut Random, height: usize) -> Tree {
    let mut tree = balanced(random, height, 70);
    let leaves: Vec<usize> =
        (0..tree.values.len()).filter(|&node| tree.children[node] == [None; 2]).collect();
    tree.push(0, Some((*random.pick(&leaves), random.index(2))));
    tree
}

fn tree(random: &mut Random, shape: Shape, len: usize, limit: i32) -> Tree {
    let values = random.ints(len, -limit, limit);
    random.tree(shape, &values)
}

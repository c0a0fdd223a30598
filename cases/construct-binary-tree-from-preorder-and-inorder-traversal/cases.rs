pub fn cases(cases: &mut Cases) {
    cases.all("every-shape", all_trees(1, 4).iter().map(|tree| (tree.preorder(), tree.inorder())));
    cases.family("small", 5..=44, |random, n| walks(random, Shape::Random, n, n as i32));
    cases.family("middling", 1..=14, |random, n| walks(random, Shape::ALL[n % 7], 25 * n, 3_000));
    cases
        .family("largest", [0, 2, 3, 4, 6], |random, n| walks(random, Shape::ALL[n], 3_000, 3_000));
}

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let len = random.len(1, 10);
    walks(random, Shape::Random, len, 9)
}

fn walks(random: &mut Random, shape: Shape, len: usize, limit: i32) -> (Vec<i32>, Vec<i32>) {
    let inorder = random.distinct(len, -limit, limit);
    (random.tree(shape, &inorder).preorder(), inorder)
}

/// Nodes enter a stack in preorder, and must be able to leave it in inorder.
pub fn validate(preorder: &[i32], inorder: &[i32]) -> Result<(), String> {
    let (mut open, mut closed) = (Vec::new(), 0);
    for value in preorder {
        open.push(value);
        while !open.is_empty() && open.last().copied() == inorder.get(closed) {
            open.pop();
            closed += 1;
        }
    }
    require(open.is_empty(), "no tree has both of these traversals")
}

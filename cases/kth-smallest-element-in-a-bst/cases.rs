pub fn cases(cases: &mut Cases) {
    let every_k = |tree: Tree| (1..=tree.values.len()).map(move |k| (tree.clone(), k));
    cases.all("every-small", all_trees(1, 3).into_iter().flat_map(every_k));
    cases.family("small", 0..50, |random, n| query(random, Shape::Random, 4 + n / 2, 30));
    cases.family("middling", 1..=14, |random, n| query(random, Shape::ALL[n % 7], 30 * n, 10_000));
    cases.family("deep", 3..7, |random, n| query(random, Shape::ALL[n], 2_000, 10_000));
    cases.family("largest", [1, 5_000, 10_000], |random, k| {
        (query(random, Shape::Random, 10_000, 10_000).0, k)
    });
}

pub fn generate(random: &mut Random) -> (Tree, usize) {
    let len = random.len(1, 12);
    query(random, Shape::Random, len, 20)
}

fn query(random: &mut Random, shape: Shape, len: usize, largest: i32) -> (Tree, usize) {
    let values = random.sorted_distinct(len, 0, largest);
    (random.tree(shape, &values), 1 + random.index(len))
}

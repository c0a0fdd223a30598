pub fn cases(cases: &mut Cases) {
    cases.all("every-shape", all_trees(1, 4));
    cases.family("small", 5..=34, |random, n| tree(random, Shape::Random, n, 12));
    cases.family("middling", 1..=21, |random, n| tree(random, Shape::ALL[n % 7], 10 * n, 1_000));
    cases.add("every-value", |random| {
        random.tree(Shape::Random, &(-1_000..=1_000).collect::<Vec<i32>>())
    });
    cases.family("deep", 3..7, |random, n| tree(random, Shape::ALL[n], 1_000, 1_000));
    cases.family("largest", [0, 2], |random, n| tree(random, Shape::ALL[n], 10_000, 1_000));
}

pub fn generate(random: &mut Random) -> Tree {
    let len = random.len(0, 12);
    tree(random, Shape::Random, len, 1_000)
}

fn tree(random: &mut Random, shape: Shape, len: usize, limit: i32) -> Tree {
    let values = random.ints(len, -limit, limit);
    random.tree(shape, &values)
}

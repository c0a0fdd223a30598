pub fn cases(cases: &mut Cases) {
    cases.family("three", 0..8, |random, signs| {
        let values = [0, 1, 2].map(|bit| random.int(1, 9) * [1, -1][signs >> bit & 1]);
        random.tree(Shape::Complete, &values)
    });
    cases.family("small", 0..60, |random, n| tree(random, Shape::Random, 2 + n / 3, -9, 9));
    cases.family("negative", 2..=9, |random, n| tree(random, Shape::Random, n, -1_000, -1));
    cases.family("positive", 5..=12, |random, n| tree(random, Shape::Random, n, 0, 9));
    cases.family("middling", 1..=21, |random, n| {
        tree(random, Shape::ALL[n % 7], 20 * n, -1_000, 1_000)
    });
    cases.family("largest", 0..2, |random, n| tree(random, Shape::ALL[n], 30_000, -1_000, 1_000));
    cases.add("deep", |random| tree(random, Shape::Deep, 10_000, -900, 1_000));
    cases.add("heavy-path", |random| tree(random, Shape::Zigzag, 10_000, 1_000, 1_000));
}

pub fn generate(random: &mut Random) -> Tree {
    let len = random.len(1, 12);
    tree(random, Shape::Random, len, -9, 9)
}

fn tree(random: &mut Random, shape: Shape, len: usize, min: i32, max: i32) -> Tree {
    let values = random.ints(len, min, max);
    random.tree(shape, &values)
}

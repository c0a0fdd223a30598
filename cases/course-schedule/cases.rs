type Courses = (usize, Vec<Vec<i32>>);

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..30, |random, n| (3 + n / 6, random.digraph(3 + n / 6, 2 + n / 5)));
    cases.family("ordered", 4..=33, |random, n| (n, random.dag(n, n * 3 / 2)));
    cases.family("one-cycle", 4..=33, |random, n| one_cycle(random, n, n));
    cases.family("needs-itself", [1, 6, 20], |random, n| {
        (n, [random.dag(n, n / 2), vec![vec![random.int(0, n as i32 - 1); 2]]].concat())
    });
    cases.family("chain", [9, 300, 2_000], |random, n| chain(&random.permutation(n), false));
    cases.family("ring", [9, 300, 2_000], |random, n| chain(&random.permutation(n), true));
    cases.add("no-prerequisites", |_| (2_000, Vec::<Vec<i32>>::new()));
    cases.add("one-needs-all", |_| (600, (1..600).map(|course| [0, course]).collect::<Vec<_>>()));
    cases.add("largest", |random| (2_000, random.dag(2_000, 5_000)));
    cases.add("largest-one-cycle", |random| one_cycle(random, 2_000, 4_999));
    cases.add("dense", |random| (100, random.dag(100, 4_950)));
    cases.add("layers", |_| (200, layers(200)));
}

pub fn generate(random: &mut Random) -> Courses {
    let count = random.len(2, 8);
    let pairs = 1 + random.index(count * (count - 1) / 2);
    if random.flag() { (count, random.dag(count, pairs)) } else { one_cycle(random, count, pairs) }
}

/// Courses that have an order, until one prerequisite is added that leads back along a chain.
fn one_cycle(random: &mut Random, count: usize, pairs: usize) -> Courses {
    let mut pairs = random.dag(count, pairs);
    let (first, mut last) = (pairs[0][0], pairs[0][1]);
    while let Some(next) = pairs.iter().find(|pair| pair[0] == last) {
        last = next[1];
    }
    pairs.push(vec![last, first]);
    random.shuffle(&mut pairs);
    (count, pairs)
}

/// Each course needs the next, and in a ring the last needs the first.
fn chain(order: &[i32], is_ring: bool) -> Courses {
    let pair = |at: usize| vec![order[at], order[(at + 1) % order.len()]];
    (order.len(), (0..order.len() - usize::from(!is_ring)).map(pair).collect())
}

/// Layers of two courses that each need both of the next, so the routes double with each layer.
fn layers(count: i32) -> Vec<Vec<i32>> {
    (0..count - 2)
        .flat_map(|course| [2, 3].map(|step| vec![course, course / 2 * 2 + step]))
        .collect()
}

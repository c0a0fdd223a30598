pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=45, |random, n| scatter(random, 2 + n / 5, 2 + n as i32 % 5 * 4));
    cases.family("middling", 1..=20, |random, n| scatter(random, 10 + 4 * n, 30));
    cases.family("wide", [3, 5, 9, 20, 50, 120, 300, 1_000], |random, n| {
        scatter(random, n, 1_000_000)
    });
    // Each point's nearest neighbours are all in its own cluster.
    cases.family("clusters", 2..=7, |random, n| {
        let mut points = Vec::new();
        for centre in scatter(random, n, 900) {
            points.extend(
                scatter(random, 25, 9)
                    .iter()
                    .map(|offset| [0, 1].map(|axis| 1_000 * centre[axis] + offset[axis])),
            );
        }
        random.shuffle(&mut points);
        points
    });
    cases.add("lattice", |_| (0..1_000).map(|i| [i / 40, i % 40]).collect::<Vec<_>>());
    cases.add("line", |_| (0..500).map(|i| [4 * i * i, -i]).collect::<Vec<_>>());
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let count = random.len(1, 8);
    scatter(random, count, 10)
}

fn scatter(random: &mut Random, count: usize, limit: i32) -> Vec<Vec<i32>> {
    let mut points = Vec::new();
    for _ in 0..count {
        let point = vec![random.int(-limit, limit), random.int(-limit, limit)];
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}

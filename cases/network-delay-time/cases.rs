type Network = (Vec<Vec<i32>>, usize, i32);

pub fn cases(cases: &mut Cases) {
    cases.family("small", 1..=45, |random, n| {
        let nodes = 3 + n % 5;
        network(random, nodes, nodes * (nodes - 1) * (2 + n % 3) / 5, 0, 9)
    });
    cases.family("middling", 1..=25, |random, n| {
        network(random, 8 + n, (8 + n) * (3 + n % 4), 0, 100)
    });
    cases.family("mostly-instant", 1..=5, |random, n| network(random, 6 * n, 24 * n, 0, 1));
    cases.family("large", [300, 700, 2_000, 6_000], |random, links| {
        network(random, 100, links, 1, 100)
    });
    // The links come in the order that costs Bellman-Ford the most rounds.
    cases.add("slowest-chain", |_| {
        ((1..100).rev().map(|u| [u, u + 1, 100]).collect::<Vec<_>>(), 100, 1)
    });
    cases.add("chain-from-the-last", |_| {
        ((1..100).map(|v| [v + 1, v, 100]).collect::<Vec<_>>(), 100, 100)
    });
    cases.add("one-cut-off", |random| (network(random, 99, 3_000, 1, 100).0, 100, 50));
}

pub fn generate(random: &mut Random) -> Network {
    let nodes = random.len(2, 6);
    let links = random.len(nodes - 1, nodes * (nodes - 1));
    network(random, nodes, links, 0, 9)
}

fn network(random: &mut Random, nodes: usize, links: usize, fastest: i32, slowest: i32) -> Network {
    let mut times = random.digraph(nodes, links);
    for link in &mut times {
        *link = vec![link[0] + 1, link[1] + 1, random.int(fastest, slowest)];
    }
    (times, nodes, random.int(1, nodes as i32))
}

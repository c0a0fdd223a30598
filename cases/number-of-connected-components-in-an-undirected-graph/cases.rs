use std::collections::BTreeSet;

type Graph = (usize, Vec<Vec<i32>>);

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| {
        (4 + n / 5, random.graph(4 + n / 5, 2 + n / 5 + n % 3))
    });
    cases.family("middling", 1..=20, |random, n| (12 * n, random.graph(12 * n, (6 + n % 9) * n)));
    cases.family("tree", [8, 30, 2_000], |random, n| (n, random.connected_graph(n, n - 1)));
    cases.family("largest", [1, 1_000, 2_500, 5_000], |random, edges| {
        (2_000, random.graph(2_000, edges))
    });
    cases.add("complete", |random| (101, random.graph(100, 4_950)));
    cases.add("path", |_| (2_000, (1..2_000).map(|node| [node - 1, node]).collect::<Vec<_>>()));
}

pub fn generate(random: &mut Random) -> Graph {
    let nodes = random.len(2, 10);
    let edges = 1 + random.index(nodes.min(nodes * (nodes - 1) / 2));
    (nodes, random.graph(nodes, edges))
}

pub fn validate(_n: i32, edges: &[Vec<i32>]) -> Result<(), String> {
    let pairs: BTreeSet<_> =
        edges.iter().map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1]))).collect();
    require(pairs.len() == edges.len(), "two nodes are joined twice")
}

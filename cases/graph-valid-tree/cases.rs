use std::collections::BTreeSet;

type Graph = (usize, Vec<Vec<i32>>);

pub fn cases(cases: &mut Cases) {
    cases.family("tree", 0..40, |random, n| connected(random, 3 + n / 2, 0));
    cases.family("one-edge-more", 3..=17, |random, n| connected(random, n, 1));
    cases.family("one-edge-fewer", 3..=17, |random, n| cut(random, n, 0));
    cases.family("one-edge-moved", 4..=33, |random, n| cut(random, n, 1));
    cases.family("largest", [0, 1, 3_001], |random, extra| connected(random, 2_000, extra));
    cases.family("largest-cut", [0, 1], |random, extra| cut(random, 2_000, extra));
    cases.add("path", |_| (2_000, (1..2_000).map(|node| [node, node - 1]).collect::<Vec<_>>()));
    cases.add("star", |_| (2_000, (0..1_999).map(|node| [node, 1_999]).collect::<Vec<_>>()));
}

pub fn generate(random: &mut Random) -> Graph {
    let (nodes, extra) = (random.len(3, 9), random.index(2));
    if random.flag() { connected(random, nodes, extra) } else { cut(random, nodes, extra) }
}

/// A tree with `extra` more edges.
fn connected(random: &mut Random, nodes: usize, extra: usize) -> Graph {
    (nodes, random.connected_graph(nodes, nodes - 1 + extra))
}

fn cut(random: &mut Random, nodes: usize, extra: usize) -> Graph {
    let (_, mut edges) = connected(random, nodes, extra);
    edges.pop();
    (nodes, edges)
}

pub fn validate(_n: i32, edges: &[Vec<i32>]) -> Result<(), String> {
    let pairs: BTreeSet<_> =
        edges.iter().map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1]))).collect();
    require(pairs.len() == edges.len(), "two nodes are joined twice")
}

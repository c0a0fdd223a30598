pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..54, |random, n| connected(random, 4 + n / 6));
    cases.family("middling", 1..=15, |random, n| connected(random, 15 * n));
    cases.family("ring", [6, 11, 40, 1_000], |random, n| {
        let nodes = random.permutation(n);
        let mut edges: Vec<Vec<i32>> =
            (0..n).map(|at| vec![nodes[at], nodes[(at + 1) % n]]).collect();
        random.shuffle(&mut edges);
        from_one(&edges)
    });
    cases.family("largest", 0..3, |random, _| connected(random, 1_000));
    cases.add("path-then-its-ends", |_| {
        (1..1_000).map(|a| [a, a + 1]).chain([[1, 1_000]]).collect::<Vec<_>>()
    });
    cases.add("cycle-first", |_| {
        [[1, 3]].into_iter().chain((1..1_000).map(|a| [a, a + 1])).collect::<Vec<_>>()
    });
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let nodes = random.len(3, 9);
    connected(random, nodes)
}

fn connected(random: &mut Random, nodes: usize) -> Vec<Vec<i32>> {
    from_one(&random.connected_graph(nodes, nodes))
}

/// Counts the nodes from 1, and puts the smaller end of each edge first.
fn from_one(edges: &[Vec<i32>]) -> Vec<Vec<i32>> {
    edges.iter().map(|edge| vec![1 + edge[0].min(edge[1]), 1 + edge[0].max(edge[1])]).collect()
}

pub fn validate(edges: &[Vec<i32>]) -> Result<(), String> {
    let mut groups: Vec<usize> = (0..edges.len()).collect();
    for edge in edges {
        let (kept, lost) = (groups[edge[0] as usize - 1], groups[edge[1] as usize - 1]);
        groups.iter_mut().filter(|group| **group == lost).for_each(|group| *group = kept);
    }
    require(groups.iter().all(|&group| group == groups[0]), "the graph is not connected")
}

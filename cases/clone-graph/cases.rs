use std::collections::BTreeSet;

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..50, |random, n| graph(random, 4 + n / 5, 3 + n / 5 + n % 4));
    cases.family("middling", 15..=34, |random, n| graph(random, n, n * (1 + n % 4)));
    cases.family("largest", [99, 100, 300, 4_950], |random, edges| graph(random, 100, edges));
    cases.add("ring", |_| {
        (0..100).map(|at| [(at + 99) % 100 + 1, (at + 1) % 100 + 1]).collect::<Vec<_>>()
    });
}

pub fn generate(random: &mut Random) -> Vec<Vec<i32>> {
    let nodes = random.len(1, 7);
    let most = nodes * (nodes - 1) / 2;
    let edges = random.len(nodes - 1, most);
    graph(random, nodes, edges)
}

fn graph(random: &mut Random, nodes: usize, edges: usize) -> Vec<Vec<i32>> {
    let mut neighbours = vec![Vec::new(); nodes];
    for edge in random.connected_graph(nodes, edges) {
        neighbours[edge[0] as usize].push(edge[1] + 1);
        neighbours[edge[1] as usize].push(edge[0] + 1);
    }
    neighbours
}

pub fn validate(node: Value) -> Result<(), String> {
    let mut links = BTreeSet::new();
    for (from, row) in (1..).zip(node.items()) {
        for to in row.items() {
            require(to.int() != from, "a node is its own neighbour")?;
            require(links.insert((from, to.int())), "two nodes are joined twice")?;
        }
    }
    require(
        links.iter().all(|&(a, b)| links.contains(&(b, a))),
        "an edge is listed at one end only",
    )?;
    let (mut seen, mut pending) = (BTreeSet::from([1]), vec![1]);
    while let Some(from) = pending.pop() {
        pending.extend(
            links.range((from, 0)..(from + 1, 0)).map(|link| link.1).filter(|&to| seen.insert(to)),
        );
    }
    require(seen.len() >= node.items().len(), "the graph is not connected")
}

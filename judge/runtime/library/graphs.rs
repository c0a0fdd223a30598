//! Random graphs, as arrays of edges `[from, to]` between the numbers below `nodes`.
//!
//! No edge is repeated or joins a node to itself, and the edges come in a random order.

use crate::random::Random;

impl Random {
    /// An undirected graph. It is complete with `nodes * (nodes - 1) / 2` edges.
    #[track_caller]
    pub fn graph(&mut self, nodes: usize, edges: usize) -> Vec<Vec<i32>> {
        let mut edges = self.dag(nodes, edges);
        self.turn_some(&mut edges);
        edges
    }

    /// An undirected graph in one piece. It is a tree with `nodes - 1` edges.
    #[track_caller]
    pub fn connected_graph(&mut self, nodes: usize, edges: usize) -> Vec<Vec<i32>> {
        assert!(edges + 1 >= nodes, "{edges} edges cannot connect {nodes} nodes");
        let parents: Vec<usize> = (1..nodes).map(|node| self.index(node)).collect();
        let mut pairs: Vec<[usize; 2]> =
            parents.iter().zip(1..).map(|(&parent, node)| [parent, node]).collect();
        for [low, high] in self.pairs(nodes, edges) {
            if pairs.len() < edges && parents[high - 1] != low {
                pairs.push([low, high]);
            }
        }
        self.shuffle(&mut pairs);
        let mut edges = self.renumber(nodes, &pairs);
        self.turn_some(&mut edges);
        edges
    }

    /// A directed graph without a cycle.
    #[track_caller]
    pub fn dag(&mut self, nodes: usize, edges: usize) -> Vec<Vec<i32>> {
        let pairs = self.pairs(nodes, edges);
        self.renumber(nodes, &pairs)
    }

    /// A directed graph, in which two nodes may be joined in both directions.
    #[track_caller]
    pub fn digraph(&mut self, nodes: usize, edges: usize) -> Vec<Vec<i32>> {
        let others = nodes.saturating_sub(1) as i64;
        let most = nodes as i64 * others;
        assert!(edges as i64 <= most, "{nodes} nodes have room for {most} edges, not {edges}");
        let edge = |index: &i64| {
            let (from, to) = (index / others, index % others);
            vec![from as i32, (to + i64::from(to >= from)) as i32]
        };
        self.sample(edges, most).iter().map(edge).collect()
    }

    /// Different pairs `[low, high]`.
    #[track_caller]
    fn pairs(&mut self, nodes: usize, count: usize) -> Vec<[usize; 2]> {
        let most = nodes as i64 * nodes.saturating_sub(1) as i64 / 2;
        assert!(count as i64 <= most, "{nodes} nodes have room for {most} edges, not {count}");
        let pair = |index: &i64| {
            let high = ((8 * index + 1).isqrt() + 1) / 2;
            [(index - high * (high - 1) / 2) as usize, high as usize]
        };
        self.sample(count, most).iter().map(pair).collect()
    }

    /// Hides the order that the pairs were made in.
    fn renumber(&mut self, nodes: usize, pairs: &[[usize; 2]]) -> Vec<Vec<i32>> {
        let numbers = self.permutation(nodes);
        pairs.iter().map(|&[from, to]| vec![numbers[from], numbers[to]]).collect()
    }

    fn turn_some(&mut self, edges: &mut [Vec<i32>]) {
        for edge in edges {
            if self.flag() {
                edge.swap(0, 1);
            }
        }
    }
}

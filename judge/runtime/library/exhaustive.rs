//! Every small input of a kind, the shortest first.

use super::Tree;

/// Every array of `min_len` to `max_len` items, each of which is one of `values`.
pub fn all_lists(min_len: usize, max_len: usize, values: &[i32]) -> Vec<Vec<i32>> {
    let (mut all, mut start) = (vec![Vec::new()], 0);
    for _ in 0..max_len {
        let shorter = start..all.len();
        start = all.len();
        for index in shorter {
            for &value in values {
                all.push([all[index].as_slice(), &[value]].concat());
            }
        }
    }
    all.retain(|list| list.len() >= min_len);
    all
}

/// Every string of `min_len` to `max_len` characters of `alphabet`.
pub fn all_strings(min_len: usize, max_len: usize, alphabet: &str) -> Vec<String> {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let indices: Vec<i32> = (0..alphabet.len() as i32).collect();
    let spell = |list: &Vec<i32>| list.iter().map(|&index| alphabet[index as usize]).collect();
    all_lists(min_len, max_len, &indices).iter().map(spell).collect()
}

/// A tree of every shape with `min_nodes` to `max_nodes` nodes, which hold 1, 2, ... from left to right.
pub fn all_trees(min_nodes: usize, max_nodes: usize) -> Vec<Tree> {
    let mut by_size = vec![vec![Tree::default()]];
    for size in 1..=max_nodes {
        let mut trees = Vec::new();
        for left_size in 0..size {
            for left in &by_size[left_size] {
                for right in &by_size[size - 1 - left_size] {
                    trees.push(join(left, right));
                }
            }
        }
        by_size.push(trees);
    }
    by_size.into_iter().skip(min_nodes).flatten().collect()
}

fn join(left: &Tree, right: &Tree) -> Tree {
    let mut tree = Tree::default();
    let middle = left.values.len() as i32 + 1;
    tree.push(middle, None);
    for (side, (part, raise)) in [(left, 0), (right, middle)].into_iter().enumerate() {
        let start = tree.values.len();
        tree.children[0][side] = (!part.values.is_empty()).then_some(start);
        for (value, children) in part.values.iter().zip(&part.children) {
            tree.values.push(value + raise);
            tree.children.push(children.map(|child| child.map(|node| node + start)));
        }
    }
    tree
}

//! Binary trees as arrays, so that no depth overflows a stack.

use crate::call::Call;
use crate::codec::{Put, Take};
use crate::random::Random;
use crate::value::Value;

/// How a tree's nodes hang together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Any node may be the root of its subtree, which gives a depth of the order of log n.
    Random,
    /// The two sides of every node differ by at most one node.
    Balanced,
    /// Every level is full but the last, which is filled from the left.
    Complete,
    /// A path of left children.
    Left,
    /// A path of right children.
    Right,
    /// A path that turns at every node.
    Zigzag,
    /// A long spine that turns at random, with small subtrees beside it.
    Deep,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 7] = [
        Self::Random,
        Self::Balanced,
        Self::Complete,
        Self::Left,
        Self::Right,
        Self::Zigzag,
        Self::Deep,
    ];

    /// How many of a subtree's `len` nodes are to the left of its root.
    fn left_len(self, len: usize, depth: usize, random: &mut Random) -> usize {
        match self {
            Self::Random => random.index(len),
            Self::Balanced => (len - 1) / 2 + random.index(2 - len % 2),
            Self::Complete => {
                // The last level has room for `half` nodes on each side.
                let half: usize = (1 << len.ilog2()) / 2;
                (len - half).min((2 * half).saturating_sub(1))
            }
            Self::Left => len - 1,
            Self::Right => 0,
            Self::Zigzag => [len - 1, 0][depth % 2],
            Self::Deep => {
                let few = random.index(len.min(3));
                if random.flag() { few } else { len - 1 - few }
            }
        }
    }
}

/// A binary tree. A node is an index into both arrays, and the root is node 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    /// Each node's value.
    pub values: Vec<i32>,
    /// Each node's left and right child.
    pub children: Vec<[Option<usize>; 2]>,
}

impl Random {
    /// A tree that holds `values` from left to right, so ascending values make a search tree.
    pub fn tree(&mut self, shape: Shape, values: &[i32]) -> Tree {
        let mut tree = Tree::default();
        let mut pending = vec![(values, None, 0)];
        while let Some((values, parent, depth)) = pending.pop() {
            if values.is_empty() {
                continue;
            }
            let middle = shape.left_len(values.len(), depth, self);
            let node = tree.push(values[middle], parent);
            pending.push((&values[middle + 1..], Some((node, 1)), depth + 1));
            pending.push((&values[..middle], Some((node, 0)), depth + 1));
        }
        tree
    }
}

impl Tree {
    /// Adds a node under `(parent, side)`, where the left side is 0, and gives its index.
    pub fn push(&mut self, value: i32, under: Option<(usize, usize)>) -> usize {
        let node = self.values.len();
        self.values.push(value);
        self.children.push([None; 2]);
        if let Some((parent, side)) = under {
            self.children[parent][side] = Some(node);
        }
        node
    }

    /// The values in preorder.
    pub fn preorder(&self) -> Vec<i32> {
        self.subtree(0).values
    }

    /// The values from left to right.
    pub fn inorder(&self) -> Vec<i32> {
        let (mut values, mut above) = (Vec::new(), Vec::new());
        let mut next = self.root();
        loop {
            while let Some(node) = next {
                above.push(node);
                next = self.children[node][0];
            }
            let Some(node) = above.pop() else { return values };
            values.push(self.values[node]);
            next = self.children[node][1];
        }
    }

    /// A copy of `node` and all below it, numbered in preorder.
    pub fn subtree(&self, node: usize) -> Self {
        let mut copy = Self::default();
        let mut pending = vec![(self.root().and(Some(node)), None)];
        while let Some((node, parent)) = pending.pop() {
            let Some(node) = node else { continue };
            let made = copy.push(self.values[node], parent);
            pending.extend([1, 0].map(|side| (self.children[node][side], Some((made, side)))));
        }
        copy
    }

    fn root(&self) -> Option<usize> {
        (!self.values.is_empty()).then_some(0)
    }

    #[inline(never)]
    fn level_order(&self) -> Value {
        let mut slots = vec![self.root()];
        let mut next = 0;
        while let Some(&slot) = slots.get(next) {
            if let Some(node) = slot {
                slots.extend(self.children[node]);
            }
            next += 1;
        }
        while slots.last() == Some(&None) {
            slots.pop();
        }
        Value::List(slots.iter().map(|slot| slot.map(|node| self.values[node]).into()).collect())
    }

    #[inline(never)]
    fn from_level_order(slots: &[Value]) -> Self {
        let mut tree = Self::default();
        for (position, slot) in slots.iter().enumerate() {
            if *slot != Value::Null {
                tree.push(slot.int(), position.checked_sub(1).map(|link| (link / 2, link % 2)));
            }
        }
        tree
    }
}

impl From<Tree> for Value {
    fn from(tree: Tree) -> Self {
        tree.level_order()
    }
}

impl<D> Take<D> for Tree {
    fn take(call: &mut Call) -> Self {
        Self::from_level_order(call.take_value().items())
    }
}

impl<D> Put<D> for Tree {
    fn put(&self, call: &mut Call) {
        Put::<()>::put(&self.level_order(), call);
    }
}

//! Linked lists and trees to and from their flat forms, without recursion and for any node type.

use std::collections::{HashMap, VecDeque};

use crate::call::Call;
use crate::wire::Token;

/// What a driver sees when it looks at a node. Links are addresses, null where there is no node.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Node {
    /// The node's `val`.
    pub value: i64,
    /// A tree node's children; a list node's successor and null.
    pub links: [*const (); 2],
}

/// A node to build.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TreeSlot {
    /// The node's `val`.
    pub value: i32,
    /// Positions later in the same list, or 0 (the root's position) for no child.
    pub children: [usize; 2],
}

type Look<'a> = &'a dyn Fn(*const ()) -> Node;

impl Call<'_> {
    /// Takes a tree, as its nodes in level order.
    pub fn take_tree(&mut self) -> Vec<TreeSlot> {
        let mut slots: Vec<TreeSlot> = Vec::new();
        for position in 0..self.take_len() {
            if self.take_is_present() {
                if let Some(link) = position.checked_sub(1) {
                    slots[link / 2].children[link % 2] = slots.len();
                }
                slots.push(TreeSlot { value: self.take_int() as i32, children: [0; 2] });
            }
        }
        slots
    }

    /// Puts the list that starts at `head`.
    pub fn put_list(&mut self, head: *const (), look: Look) {
        // Brent's method: a cycle brings the walk back to a marker that moves ever more rarely.
        let (mut node, mut marker, mut len) = (head, std::ptr::null(), 0_usize);
        while !node.is_null() {
            if node == marker {
                self.flaw = Some("the linked list has a cycle");
                return;
            }
            len += 1;
            if len.is_power_of_two() {
                marker = node;
            }
            node = look(node).links[0];
        }
        self.put_len(len);
        node = head;
        for _ in 0..len {
            let Node { value, links } = look(node);
            self.put_token(Token::Int(value.into()));
            node = links[0];
        }
    }

    /// Puts the tree under `root`. A subtree with several parents is written once for each.
    pub fn put_tree(&mut self, root: *const (), look: Look) {
        let Some(nodes) = count_nodes(root, look) else {
            self.flaw = Some("the tree has a cycle");
            return;
        };
        if nodes > crate::protocol::MAX_ANSWER / 2 {
            // At two bytes a node it cannot fit, and sharing can make it astronomically large.
            self.answer.resize(crate::protocol::MAX_ANSWER + 1, 0);
            return;
        }
        let mut len = 0;
        level_order(root, nodes, look, &mut |_| len += 1);
        self.put_len(len);
        level_order(root, nodes, look, &mut |token| self.put_token(token));
    }
}

/// Visits the slots in level order, up to the last of the tree's `nodes`.
fn level_order(root: *const (), mut nodes: usize, look: Look, visit: &mut dyn FnMut(Token)) {
    let mut queue = VecDeque::from([root]);
    while let Some(node) = queue.pop_front().filter(|_| nodes > 0) {
        if node.is_null() {
            visit(Token::Null);
        } else {
            let Node { value, links } = look(node);
            visit(Token::Int(value.into()));
            queue.extend(links);
            nodes -= 1;
        }
    }
}

/// The number of nodes once shared subtrees are unfolded, or `None` if there is a cycle.
fn count_nodes(root: *const (), look: Look) -> Option<usize> {
    // A node with no count yet is on the path from the root.
    let mut counts: HashMap<*const (), Option<usize>> =
        HashMap::from([(std::ptr::null(), Some(0))]);
    let mut stack = vec![(root, false)];
    while let Some((node, children_counted)) = stack.pop() {
        if children_counted {
            let [left, right] = look(node).links.map(|child| counts[&child]);
            counts.insert(node, Some(left?.saturating_add(right?).saturating_add(1)));
        } else if let std::collections::hash_map::Entry::Vacant(entry) = counts.entry(node) {
            entry.insert(None);
            stack.push((node, true));
            stack.extend(look(node).links.map(|child| (child, false)));
        }
    }
    counts[&root]
}

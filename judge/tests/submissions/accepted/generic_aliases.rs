// problem: invert-binary-tree
use std::{cell::RefCell as Cell, rc::Rc as Shared};

type Link<T = TreeNode> = Option<Shared<Cell<T>>>;

impl Solution {
    pub fn invert_tree(root: Link<TreeNode>) -> Link {
        let mut node = root.as_ref()?.borrow_mut();
        (node.left, node.right) = (Self::invert_tree(node.right.take()), Self::invert_tree(node.left.take()));
        drop(node);
        root
    }
}

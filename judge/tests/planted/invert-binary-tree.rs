// Bug: takes a node with no left child for a leaf.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let mut node = node.borrow_mut();
            if let Some(left) = node.left.take() {
                node.left = Self::invert_tree(node.right.take());
                node.right = Self::invert_tree(Some(left));
            }
        }
        root
    }
}

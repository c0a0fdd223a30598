// problem: invert-binary-tree
// says: the tree has a cycle
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        root.as_ref()?.borrow_mut().left = root.clone();
        root
    }
}

use std::{cell::RefCell, rc::Rc};

struct Echo(Option<Rc<RefCell<TreeNode>>>);

impl Echo {
    fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self {
        Self(root)
    }

    fn tree(&self, _: char, _: Option<Box<ListNode>>) -> Option<Rc<RefCell<TreeNode>>> {
        self.0.clone()
    }
}

// Part of a driver whose signature has a tree. `TreeNode` may be the submission's own type.

use std::cell::RefCell;
use std::rc::Rc;

use judge_runtime::{Call, Node, Put, Take};

use super::{Driver, TreeNode};

type Link = Option<Rc<RefCell<TreeNode>>>;

impl Take<Driver> for Link {
    fn take(call: &mut Call) -> Self {
        let slots = call.take_tree();
        let mut built: Vec<Link> = vec![None; slots.len()];
        for (position, slot) in slots.iter().enumerate().rev() {
            let (left, right) = (built[slot.children[0]].take(), built[slot.children[1]].take());
            built[position] =
                Some(Rc::new(RefCell::new(TreeNode { val: slot.value, left, right })));
        }
        built.first_mut()?.take()
    }
}

impl Put<Driver> for Link {
    fn put(&self, call: &mut Call) {
        call.put_tree(address(self), &|node| {
            // SAFETY: the address came from a link of the tree, which `self` keeps alive.
            let node = unsafe { &*node.cast::<RefCell<TreeNode>>() }.borrow();
            Node { value: node.val.into(), links: [address(&node.left), address(&node.right)] }
        });
    }
}

fn address(link: &Link) -> *const () {
    link.as_ref().map_or(std::ptr::null(), Rc::as_ptr).cast()
}

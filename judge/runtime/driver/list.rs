// Part of a driver whose signature has a list. `ListNode` may be the submission's own type.

use judge_runtime::{Call, Node, Put, Take};

use super::{Driver, ListNode};

type Link = Option<Box<ListNode>>;

impl Take<Driver> for Link {
    fn take(call: &mut Call) -> Self {
        let mut head = None;
        let mut tail = &mut head;
        for _ in 0..call.take_len() {
            let val = Take::<Driver>::take(call);
            tail = &mut tail.insert(Box::new(ListNode { val, next: None })).next;
        }
        head
    }
}

impl Put<Driver> for Link {
    fn put(&self, call: &mut Call) {
        call.put_list(address(self), &|node| {
            // SAFETY: the address came from a link of the list, which `self` keeps alive.
            let node = unsafe { &*node.cast::<ListNode>() };
            Node { value: node.val.into(), links: [address(&node.next), std::ptr::null()] }
        });
    }
}

fn address(link: &Link) -> *const () {
    link.as_deref().map_or(std::ptr::null(), std::ptr::from_ref).cast()
}

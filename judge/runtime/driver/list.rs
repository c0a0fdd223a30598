// Part of a driver whose signature has a list. `ListNode` may be the submission's own type.

use judge_runtime::{Address, Call, Put, Take};

use super::{Driver, ListNode};

type Link = Option<Box<ListNode>>;

impl Take<Driver> for Link {
    fn take(call: &mut Call) -> Self {
        let mut head = None;
        let mut tail = &mut head;
        for val in call.take_chain() {
            tail = &mut tail.insert(Box::new(ListNode { val, next: None })).next;
        }
        head
    }
}

impl Put<Driver> for Link {
    fn put(&self, call: &mut Call) {
        call.put_nodes(address(self), 2, &|call, node| {
            // SAFETY: the address came from a link of the list, which `self` keeps alive.
            let node = unsafe { &*node.cast::<ListNode>() };
            Put::<Driver>::put(&node.val, call);
            call.put_link(address(&node.next));
        });
    }
}

fn address(link: &Link) -> Address {
    link.as_deref().map_or(std::ptr::null(), std::ptr::from_ref).cast()
}

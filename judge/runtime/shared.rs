//! Rust nodes behind `Rc<RefCell<_>>`. A driver says what their fields are.

use std::any::Any;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::call::{Call, unexpected};
use crate::codec::{Put, Take};
use crate::nodes::{Address, Given};

/// A node type. `D` is as for [`Take`].
pub trait Fields<D>: 'static {
    /// How many fields it has.
    const COUNT: usize;

    /// A node with no links.
    fn blank() -> Self;

    /// Takes each field.
    fn fill(&mut self, call: &mut Call);

    /// Puts each field.
    fn put_fields(&self, call: &mut Call);
}

/// A field that leads to other nodes. A submission's own node type may use any of these forms.
pub trait Link {
    /// Takes the field.
    fn take_link(call: &mut Call) -> Self;

    /// Puts the field.
    fn put_link(&self, call: &mut Call);
}

impl<D, T: Fields<D>> Take<D> for Option<Rc<RefCell<T>>> {
    fn take(call: &mut Call) -> Self {
        let create = || owned(Rc::new(RefCell::new(T::blank())));
        let fill = |call: &mut Call, node: usize| {
            typed::<T>(&call.nodes.given[node]).borrow_mut().fill(call);
        };
        let mut chosen = None;
        call.take_nodes(&create, &fill, &mut |node| chosen = Some(typed(node)));
        chosen
    }
}

impl<D, T: Fields<D>> Put<D> for Option<Rc<RefCell<T>>> {
    fn put(&self, call: &mut Call) {
        call.put_nodes(address(self), T::COUNT, &|call, node| {
            // SAFETY: the address came from `self` or from a link of a node that it leads to.
            // Each was alive then, and no code of the submission has run since.
            unsafe { &*node.cast::<RefCell<T>>() }.borrow().put_fields(call);
        });
    }
}

impl<T: 'static> Link for Option<Rc<RefCell<T>>> {
    fn take_link(call: &mut Call) -> Self {
        call.take_link().map(typed)
    }

    fn put_link(&self, call: &mut Call) {
        call.put_link(address(self));
    }
}

impl<T: 'static> Link for Rc<RefCell<T>> {
    fn take_link(call: &mut Call) -> Self {
        typed(call.take_link().unwrap_or_else(|| unexpected("a node")))
    }

    fn put_link(&self, call: &mut Call) {
        call.put_link(Rc::as_ptr(self).cast());
    }
}

impl<T: 'static> Link for Option<Weak<RefCell<T>>> {
    fn take_link(call: &mut Call) -> Self {
        call.take_link().map(|node| Rc::downgrade(&typed(node)))
    }

    fn put_link(&self, call: &mut Call) {
        call.put_link(address(&self.as_ref().and_then(Weak::upgrade)));
    }
}

impl<L: Link> Link for Vec<L> {
    fn take_link(call: &mut Call) -> Self {
        (0..call.take_len()).map(|_| L::take_link(call)).collect()
    }

    fn put_link(&self, call: &mut Call) {
        call.put_len(self.len());
        self.iter().for_each(|link| link.put_link(call));
    }
}

fn owned(node: Rc<dyn Any>) -> Given {
    Given { address: Rc::as_ptr(&node).cast(), owner: Some(node) }
}

fn typed<T: 'static>(node: &Given) -> Rc<RefCell<T>> {
    let typed = node.owner.clone().and_then(|owner| owner.downcast().ok());
    typed.unwrap_or_else(|| unexpected("a node of this type"))
}

fn address<T>(link: &Option<Rc<RefCell<T>>>) -> Address {
    link.as_ref().map_or(std::ptr::null(), Rc::as_ptr).cast()
}

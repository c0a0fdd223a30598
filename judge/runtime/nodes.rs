//! Linked structures to and from a call, without recursion and for any node type.
//!
//! A node is the list of its fields, in which a link is a node's index or null.
//!
//! An argument is null, or `[index, is_tracked, [node, ...]]`: it adds nodes to the request's
//! arena, and is the one at that index. Nodes that are not tracked leave the arena at once.
//!
//! A result is null, or the list of the nodes that it leads to, itself first. There each node
//! starts with its index in the request's arena, or with null if it is not a tracked node.

use std::any::Any;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use crate::call::Call;
use crate::wire::{self, Token};

/// Where a node is, or null.
pub type Address = *const ();

/// A node of a request.
pub(crate) struct Given {
    pub address: Address,
    /// A Rust node's owner.
    pub owner: Option<Rc<dyn Any>>,
}

#[derive(Default)]
pub(crate) struct Nodes {
    pub given: Vec<Given>,
    /// These keep a new node from getting the address of one that was given.
    released: Vec<Weak<dyn Any>>,
    /// Where each of `given` is, once a result has asked.
    origins: HashMap<Address, usize>,
    /// The nodes of the result that is being put, and the index of each.
    reached: Vec<Address>,
    indices: HashMap<Address, usize>,
}

impl Call<'_> {
    /// Takes an argument. `create` makes a blank node, `fill` takes its fields, and `choose` is
    /// shown the node that is the argument.
    pub(crate) fn take_nodes(
        &mut self,
        create: &dyn Fn() -> Given,
        fill: &dyn Fn(&mut Call, usize),
        choose: &mut dyn FnMut(&Given),
    ) {
        if !self.take_is_present() {
            return;
        }
        self.take_len();
        let (index, is_tracked) = (self.take_int() as usize, self.take_bool());
        let start = self.nodes.given.len();
        let end = start + self.take_len();
        self.nodes.given.resize_with(end, create);
        for node in start..end {
            self.take_len();
            fill(self, node);
        }
        choose(&self.nodes.given[index]);
        if !is_tracked {
            self.nodes.given = Vec::new();
        }
    }

    /// Takes a field that is a link.
    pub(crate) fn take_link(&mut self) -> Option<&Given> {
        let index = self.take_is_present().then(|| self.take_int() as usize)?;
        Some(&self.nodes.given[index])
    }

    /// Leaves the submission as the only owner of the tracked nodes.
    pub fn release_nodes(&mut self) {
        let owners = self.nodes.given.iter_mut().filter_map(|given| given.owner.take());
        let owners: Vec<_> = owners.collect();
        self.nodes.released.extend(owners.iter().map(Rc::downgrade));
    }

    /// Puts a result. `put` puts the `fields` fields of the node at an address.
    pub fn put_nodes(&mut self, root: Address, fields: usize, put: &dyn Fn(&mut Call, Address)) {
        if root.is_null() {
            return self.put_null();
        }
        let nodes = &mut self.nodes;
        if nodes.origins.len() < nodes.given.len() {
            nodes.origins = nodes.given.iter().map(|given| given.address).zip(0..).collect();
        }
        (nodes.reached, nodes.indices) = (vec![root], HashMap::from([(root, 0)]));
        let (start, mut len) = (self.answer.len(), 0);
        while let Some(&node) = self.nodes.reached.get(len).filter(|_| !self.is_full()) {
            self.put_len(1 + fields);
            self.put_index(self.nodes.origins.get(&node).copied());
            put(self, node);
            len += 1;
        }
        // The length goes before the nodes, and is known only now.
        let mut header = Vec::new();
        wire::write_token(&mut header, Token::List(len));
        self.answer.splice(start..start, header);
    }

    /// Puts a field that is a link.
    pub fn put_link(&mut self, to: Address) {
        let Nodes { reached, indices, .. } = &mut self.nodes;
        let index = (!to.is_null()).then(|| {
            *indices.entry(to).or_insert_with(|| {
                reached.push(to);
                reached.len() - 1
            })
        });
        self.put_index(index);
    }

    /// Takes a list whose nodes cannot be shared, as its values.
    pub fn take_chain(&mut self) -> Vec<i32> {
        let mut values = Vec::new();
        if self.take_is_present() {
            let _header = (self.take_len(), self.take_int(), self.take_bool());
            for _ in 0..self.take_len() {
                self.take_len();
                values.push(self.take_int() as i32);
                let _next = self.take_token();
            }
        }
        values
    }

    fn put_index(&mut self, index: Option<usize>) {
        self.put_token(index.map_or(Token::Null, |index| Token::Int(index as i128)));
    }
}

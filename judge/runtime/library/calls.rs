//! The input of a design problem.

use super::Arguments;
use crate::call::Call;
use crate::codec::{Put, Take};
use crate::value::Value;

/// A constructor's call, and the calls of methods that follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct Calls {
    /// The class's name, then each method's, as a case file spells them.
    pub names: Vec<String>,
    /// The arguments of each call.
    pub arguments: Vec<Vec<Value>>,
}

impl Calls {
    /// Starts with the constructor: `Calls::new("LRUCache", 2)`, or `Calls::new("Trie", ())`.
    pub fn new(class: &str, arguments: impl Arguments) -> Self {
        let mut calls = Self { names: Vec::new(), arguments: Vec::new() };
        calls.call(class, arguments);
        calls
    }

    /// Adds a call: `calls.call("put", (key, value))`.
    pub fn call(&mut self, method: &str, arguments: impl Arguments) {
        self.push(method, arguments.into_values());
    }

    fn push(&mut self, name: &str, arguments: Vec<Value>) {
        self.names.push(name.to_owned());
        self.arguments.push(arguments);
    }

    /// The name and the arguments of each call after the constructor's.
    pub fn methods(&self) -> Vec<(&str, &[Value])> {
        let calls = self.names.iter().zip(&self.arguments).skip(1);
        calls.map(|(name, arguments)| (name.as_str(), arguments.as_slice())).collect()
    }

    #[inline(never)]
    fn take_lists(call: &mut Call) -> Self {
        Self { names: Take::<()>::take(call), arguments: Take::<()>::take(call) }
    }

    #[inline(never)]
    fn put_lists(&self, call: &mut Call) {
        Put::<()>::put(&self.names, call);
        Put::<()>::put(&self.arguments, call);
    }
}

impl Arguments for Calls {
    fn into_values(self) -> Vec<Value> {
        vec![self.names.into(), self.arguments.into()]
    }
}

/// Takes both of a design case's arguments.
impl<D> Take<D> for Calls {
    fn take(call: &mut Call) -> Self {
        Self::take_lists(call)
    }
}

/// Puts both of a design case's arguments.
impl<D> Put<D> for Calls {
    fn put(&self, call: &mut Call) {
        self.put_lists(call);
    }
}

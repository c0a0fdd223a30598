//! Finds a class's methods by the names in a design case's calls.

use crate::model::{Class, names};

/// Matching a name loosely is slow, so each spelling is matched once.
pub struct MethodFinder<'a> {
    class: &'a Class,
    matched: Vec<(&'a [u8], usize)>,
}

impl<'a> MethodFinder<'a> {
    pub fn new(class: &'a Class) -> Self {
        Self { class, matched: Vec::new() }
    }

    /// The method's place among those of the class.
    pub fn index(&mut self, name: &'a [u8]) -> Option<usize> {
        if let Some(&(_, index)) = self.matched.iter().find(|(known, _)| *known == name) {
            return Some(index);
        }
        let text = str::from_utf8(name).ok()?;
        let index = self.class.methods.iter().position(|method| names::same(text, &method.name))?;
        self.matched.push((name, index));
        Some(index)
    }
}

//! Where a value departs from its type.

/// The part of a value that its type cannot hold.
#[derive(Debug, PartialEq)]
pub struct Misfit {
    /// Where it is, one index per level.
    pub path: Vec<usize>,
    /// What was wanted, and what is there.
    pub reason: String,
}

impl Misfit {
    pub fn at(path: &[usize], reason: impl Into<String>) -> Self {
        Self { path: path.to_vec(), reason: reason.into() }
    }

    /// The same misfit, seen from the list that holds the value at `index`.
    pub fn inside(mut self, index: usize) -> Self {
        self.path.insert(0, index);
        self
    }
}

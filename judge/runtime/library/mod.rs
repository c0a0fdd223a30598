//! What a problem's generator, validator and checker can use without an import.
//!
//! Digests pin the cases that are made with this, so no function here may change what it returns
//! for a seed. Few functions are generic, since those are compiled again for every problem.

mod arguments;
mod calls;
pub(crate) mod cases;
mod exhaustive;
mod graphs;
mod sequences;
#[cfg(test)]
mod tests;
mod tree;

pub use arguments::Arguments;
pub use calls::Calls;
pub use cases::Cases;
pub use exhaustive::{all_lists, all_strings, all_trees};
pub use sequences::{DIGITS, LETTERS, LOWERCASE, PRINTABLE, UPPERCASE};
pub use tree::{Shape, Tree};

pub use crate::random::Random;
pub use crate::value::Value;

/// For a validator or a checker: `objection` is the error unless the condition `holds`.
pub fn require(holds: bool, objection: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(objection.to_owned()) }
}

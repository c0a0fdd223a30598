//! The part of a worker that is the same for every submission.
//!
//! The judge compiles this crate once per compiler and links every driver against it. It has no
//! dependencies, and its generic code is thin, because that code is compiled again at every save.

mod call;
mod codec;
mod ffi;
pub mod library;
mod nodes;
mod os;
mod panics;
#[allow(dead_code, reason = "the judge uses the other half")]
mod protocol;
mod random;
mod serve;
mod shared;
mod trace;
mod value;
mod wire;

pub use call::Call;
pub use codec::{Put, Take, generate};
pub use library::cases::serve_cases;
pub use nodes::Address;
pub use random::Random;
pub use serve::serve;
pub use shared::{Fields, Link};
pub use trace::ProbingAllocator;
pub use value::Value;

#[cfg(test)]
extern crate self as judge_runtime;
#[cfg(test)]
mod tests;

//! Rust: single files, Cargo crates, and the problems' own checkers and generators.

mod cargo;
mod crates;
mod diagnostics;
mod driver;
pub mod editor;
mod file;
mod fingerprint;
mod modules;
mod outline;
mod outside;
mod pin;
mod runtime;
mod rustc;
pub mod starter;
mod support;
mod syntax;
mod toolchain;

pub use crates::Crate;
pub use file::File;
pub use runtime::SharedRuntime;
pub use support::{Checker, build_checker, build_generator};

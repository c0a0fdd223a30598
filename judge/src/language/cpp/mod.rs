//! C++: single files, built against the Rust runtime through the headers in `runtime/cpp`.

mod driver;
mod fault;
mod file;
mod outline;
mod runtime;
pub mod starter;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod toolchain;
mod types;
mod unit;

pub use file::{EXTENSIONS, File};

//! `cargo xtask ci`

use crate::Result;
use crate::cargo::{cargo, succeed};

pub fn run() -> Result {
    succeed(&mut cargo(&["fmt", "--all", "--check"]))?;
    succeed(&mut cargo(&[
        "clippy",
        "--workspace",
        "--all-targets",
        "--locked",
        "--",
        "-D",
        "warnings",
    ]))?;
    succeed(
        cargo(&["doc", "--workspace", "--lib", "--no-deps", "--document-private-items"])
            .env("RUSTDOCFLAGS", "-D warnings"),
    )?;
    succeed(&mut cargo(&["test", "--workspace", "--locked"]))
}

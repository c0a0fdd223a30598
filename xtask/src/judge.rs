//! `cargo xtask judge`

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;

use crate::Result;
use crate::cargo::{cargo, succeed, target_folder};

/// Runs the judge where the user stands, and ends with its exit code.
pub fn run(arguments: &[OsString]) -> Result {
    let mut judge = Command::new(build("dev")?);
    judge.args(arguments).env("JUDGE_COMMAND", "cargo xtask judge");
    hand_over(judge)
}

/// Builds the judge with a Cargo profile, and gives its path.
pub fn build(profile: &str) -> Result<PathBuf> {
    let target = target_folder()?;
    let binary = target
        .join(if profile == "dev" { "debug" } else { profile })
        .join(format!("judge{}", env::consts::EXE_SUFFIX));
    let mut build = cargo(&["build", "--package", "judge", "--profile", profile, "--target-dir"]);
    build.arg(&target);
    // The first build takes long enough to need a sign of life.
    if binary.exists() || !io::stderr().is_terminal() {
        build.arg("--quiet");
    }
    succeed(&mut build)?;
    Ok(binary)
}

/// Becomes the command, so that signals reach it and nobody else.
#[cfg(unix)]
pub fn hand_over(mut command: Command) -> Result {
    Err(std::os::unix::process::CommandExt::exec(&mut command).into())
}

#[cfg(not(unix))]
pub fn hand_over(mut command: Command) -> Result {
    std::process::exit(command.status()?.code().unwrap_or(3))
}

//! `cargo xtask judge`

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;

use crate::cargo::{cargo, succeed, target_folder};
use crate::{Result, alive};

/// Cargo's flags for the judge's one default feature, which is a fifth of its dependencies' build.
pub const WITHOUT_HTTPS: &[&str] = &["--no-default-features"];

/// Runs the judge where the user stands, and ends with its exit code.
pub fn run(arguments: &[OsString]) -> Result {
    let features = if may_ask_the_site(arguments) { &[] } else { WITHOUT_HTTPS };
    let mut judge = Command::new(build("dev", features)?);
    judge.args(arguments).env("JUDGE_COMMAND", "cargo xtask judge");
    hand_over(judge)
}

fn may_ask_the_site(arguments: &[OsString]) -> bool {
    let is_link = |word: &OsString| word.to_string_lossy().contains("/problems/");
    arguments.split_first().is_some_and(|(command, rest)| {
        command == "daily" || (command == "new" && rest.iter().any(is_link))
    })
}

/// Builds the judge with a Cargo profile and Cargo's flags for features, and gives its path.
pub fn build(profile: &str, features: &[&str]) -> Result<PathBuf> {
    let binary = path(profile)?;
    let mut build = cargo(&["build", "--package", "judge", "--profile", profile, "--target-dir"]);
    build.arg(target_folder()?).args(features);
    // Cargo shows how far the first build is, but only on a terminal.
    if !binary.exists() && io::stderr().is_terminal() {
        succeed(&mut build)?;
    } else {
        alive::showing("building the judge", || succeed(build.arg("--quiet")))?;
    }
    Ok(binary)
}

/// Where the judge is, once it has been built with a Cargo profile.
pub fn path(profile: &str) -> Result<PathBuf> {
    let folder = target_folder()?.join(if profile == "dev" { "debug" } else { profile });
    Ok(folder.join(format!("judge{}", env::consts::EXE_SUFFIX)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_link_and_the_problem_of_the_day_need_https() {
        let needs = |call: &str| {
            may_ask_the_site(&Vec::from_iter(call.split_whitespace().map(OsString::from)))
        };
        for call in ["daily --site cn", "new --lang go LeetCode.com/problems/low-bridge"] {
            assert!(needs(call), "{call}");
        }
        for call in ["", "new coin-change", "my/problems/", "show daily"] {
            assert!(!needs(call), "{call}");
        }
    }
}

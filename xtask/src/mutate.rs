//! `cargo xtask mutate`, whose work is done by the package in `xtask/mutate`.

use std::ffi::OsString;

use crate::cargo::{cargo, target_folder};
use crate::{Result, judge};

pub fn run(problems: &[OsString]) -> Result {
    let mut mutate = cargo(&["run", "--quiet", "--package", "mutate", "--"]);
    mutate.arg(judge::build("dev", judge::WITHOUT_HTTPS)?);
    mutate.arg(target_folder()?.join("mutants")).args(problems);
    judge::hand_over(mutate)
}

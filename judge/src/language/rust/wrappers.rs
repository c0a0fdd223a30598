//! Keeps Cargo from using a compiler wrapper. One such as sccache would start a server that
//! outlives the judge's temporary folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::build::Invocation;

/// The first two override the others, and Cargo's configuration.
const VARIABLES: [&str; 4] = [
    "RUSTC_WRAPPER",
    "RUSTC_WORKSPACE_WRAPPER",
    "CARGO_BUILD_RUSTC_WRAPPER",
    "CARGO_BUILD_RUSTC_WORKSPACE_WRAPPER",
];

/// `cargo` is to be run in `folder`. An empty value always turns a wrapper off, but Cargo then
/// remembers nothing about the compiler, and starts it five times before each build.
pub fn turned_off(cargo: Invocation, folder: &Path) -> Invocation {
    match may_be_configured(folder) {
        true => VARIABLES[..2].iter().fold(cargo, |cargo, name| cargo.env(name, "")),
        false => cargo.without_env(VARIABLES),
    }
}

fn may_be_configured(folder: &Path) -> bool {
    let Ok(folder) = folder.canonicalize() else { return true };
    let home = env::var_os("CARGO_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let may_name_one = |file: &PathBuf| {
        fs::read_to_string(file).is_ok_and(|it| it.contains("wrapper") || it.contains("include"))
    };
    let folders = folder.ancestors().map(|above| above.join(".cargo")).chain([folder.join(home)]);
    folders.flat_map(|it| [it.join("config"), it.join("config.toml")]).any(|it| may_name_one(&it))
}

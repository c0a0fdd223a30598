//! Finding programs.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub fn on_path(name: &Path) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = if name.components().count() > 1 {
        vec![PathBuf::new()]
    } else {
        env::split_paths(&env::var_os("PATH")?).collect()
    };
    let found = folders
        .iter()
        .flat_map(|folder| [folder.join(name), folder.join(executable(name))])
        .find(|path| path.is_file())?;
    std::path::absolute(found).ok()
}

pub fn executable(name: impl Into<OsString>) -> OsString {
    let mut name = name.into();
    name.push(env::consts::EXE_SUFFIX);
    name
}

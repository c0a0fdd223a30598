//! Finding programs and their libraries.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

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

/// What a worker must be allowed, to load libraries from `folder`. The folder may hold cases too,
/// so this is the libraries themselves, except on Windows, which restricts nothing and needs folders.
pub fn shared_libraries(folder: &Path) -> Vec<PathBuf> {
    if cfg!(windows) {
        return vec![folder.to_owned()];
    }
    let is_library = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let unversioned = name.trim_end_matches(|next: char| next == '.' || next.is_ascii_digit());
        (unversioned.ends_with(".so") || name.starts_with("libLLVM")) && path.is_file()
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.map(|file| file.path()).filter(is_library).collect()
}

pub fn executable(name: impl Into<OsString>) -> OsString {
    let mut name = name.into();
    name.push(env::consts::EXE_SUFFIX);
    name
}

//! Which files of a checkout make up the built-in problems. The build script compiles this too.
//!
//! A path here leads from the top of the checkout, and is written with `/`.

use std::path::Path;
use std::{fs, io};

pub const CASES: &str = "cases";
/// Only `cargo xtask mutate` reads this, in the checkout.
const MUTATION_RECORD: &str = "equivalent.txt";

pub fn problem_file(name: &str) -> String {
    format!("{CASES}/{name}/problem.json")
}

pub fn problem_names(top: &Path) -> io::Result<Vec<String>> {
    let mut names = visible_names(&top.join(CASES))?;
    names.retain(|name| top.join(problem_file(name)).is_file());
    Ok(names)
}

/// The files in a problem's folder, at any depth.
pub fn own_files(top: &Path, name: &str) -> io::Result<Vec<String>> {
    let (mut files, mut folders) = (Vec::new(), vec![format!("{CASES}/{name}")]);
    while let Some(folder) = folders.pop() {
        for name in visible_names(&top.join(&folder))? {
            let path = format!("{folder}/{name}");
            let kind = top.join(&path).symlink_metadata()?;
            if kind.is_dir() {
                folders.push(path);
            } else if kind.is_file() && name != MUTATION_RECORD {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}

/// What a `problem.json` names outside `cases/`, such as its solutions.
pub fn outside_files(settings: &[u8]) -> impl Iterator<Item = String> {
    let strings = settings.split(|byte| *byte == b'"');
    let paths = strings.filter_map(|string| str::from_utf8(string).ok()?.strip_prefix("../../"));
    paths.filter(|path| path.starts_with("solution/") && !path.contains("..")).map(Into::into)
}

fn visible_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && name != "__pycache__" {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

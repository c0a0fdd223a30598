//! Which files of a checkout make up the built-in problems. The build script compiles this too.
//!
//! A path here leads from the top of the checkout, and is written with `/`.

use std::path::Path;
use std::{fs, io};

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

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

/// The problem's `problem.json`, or null where that is not plain JSON.
pub fn settings(top: &Path, name: &str) -> Value {
    let bytes = fs::read(top.join(problem_file(name))).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

/// The files in a problem's folder, and those that its `solutions` name in the N-Queens crate.
pub fn files(top: &Path, name: &str) -> io::Result<Vec<String>> {
    let settings = settings(top, name);
    let named = settings["solutions"].as_array().into_iter().flatten();
    let outside = named.filter_map(|path| path.as_str()?.strip_prefix("../../")).filter(|path| {
        path.starts_with("solution/") && !path.contains("..") && top.join(path).is_file()
    });
    Ok(own_files(top, name)?.into_iter().chain(outside.map(Into::into)).collect())
}

/// Counts the stored cases and the digests of generated ones, without building any value.
pub fn count_cases(top: &Path, name: &str) -> io::Result<usize> {
    let mut count = 0;
    for path in own_files(top, name)? {
        let read = || fs::read(top.join(&path));
        if path.ends_with("/digests.txt") {
            let text = String::from_utf8_lossy(&read()?).into_owned();
            let digests = text.lines().flat_map(|line| line.split_ascii_whitespace().skip(1));
            count += digests.filter(|digest| !digest.ends_with('-')).count();
        } else if (path.ends_with(".json") || path.ends_with(".jsonl"))
            && path != problem_file(name)
        {
            let bytes = read()?;
            count += match serde_json::from_slice::<Vec<&RawValue>>(&bytes) {
                Ok(cases) => cases.len(),
                Err(_) => Deserializer::from_slice(&bytes)
                    .into_iter::<&RawValue>()
                    .map_while(Result::ok)
                    .count(),
            };
        }
    }
    Ok(count)
}

/// The files in a problem's folder, at any depth.
fn own_files(top: &Path, name: &str) -> io::Result<Vec<String>> {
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

//! The problems that the judge carries. One is unpacked only when it is to be run.

#[cfg(test)]
mod entries;
mod files;
mod tree;
mod unpack;

use std::path::Path;
use std::sync::LazyLock;

use self::files::Files;
use super::document::Document;
use super::{Origin, PROBLEM_FILE, Problem, Settings, Summary};
use crate::error::Result;
use crate::model::names;

pub fn all_names() -> impl Iterator<Item = &'static str> + Clone {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| Files::current().problem_names());
    NAMES.iter().map(String::as_str)
}

/// The name as the problem spells it.
pub fn named(name: &str) -> Option<&'static str> {
    all_names().find(|known| names::same(known, name))
}

pub fn summary(name: &str) -> Result<Summary> {
    summaries([name].into_iter()).remove(0)
}

pub fn summaries<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Result<Summary>> {
    match Files::current() {
        Files::Packed => {
            let indexed = |name| serde_json::from_str(files::entry(name)?.summary).ok();
            names
                .map(|name| indexed(name).map_or_else(|| open(name).map(Summary::of), Ok))
                .collect()
        }
        Files::Checkout(top) => {
            let folders = names.map(|name| (name.to_owned(), top.join(tree::CASES).join(name)));
            let summaries = Summary::of_each(&folders.collect::<Vec<_>>()).into_iter();
            summaries.map(|summary| summary.map(Summary::built_in)).collect()
        }
    }
}

/// Unpacks the problem, and gives its `problem.json`.
pub fn document(name: &str) -> Result<Document> {
    Document::read(&unpack::folder(name)?.join(PROBLEM_FILE))
}

pub fn open(name: &str) -> Result<Problem> {
    let document = document(name)?;
    let mut settings = Settings { origin: Origin::BuiltIn, ..Settings::from_document(&document)? };
    // A crate is not carried: it needs its workspace, and its dependencies need the network.
    settings.solutions.retain(|path| path.is_file());
    Ok(Problem { name: name.to_owned(), folder: document.folder().to_owned(), settings })
}

/// The text of the problem's `problem.json`, without unpacking it.
pub fn problem_text(name: &str) -> Option<String> {
    String::from_utf8(Files::current().problem_file(name)?).ok()
}

/// Whether `path` is one of the problem's files, in a checkout or in the cache.
pub fn has_file(name: &str, path: &Path) -> bool {
    Files::current().of(name).iter().any(|(file, _)| path.ends_with(file))
}

/// The number of cases, stored and generated. The files are known to be sound.
pub fn count_cases(name: &str) -> usize {
    match Files::current() {
        Files::Packed => files::entry(name).map_or(0, |entry| entry.cases),
        Files::Checkout(top) => tree::count_cases(top, name).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::to_value;

    use super::*;

    #[test]
    fn the_build_script_sums_each_problem_up_as_reading_it_does() {
        let top = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
        let mut indexed = 0;
        for name in tree::problem_names(top).unwrap() {
            let Some(summary) = entries::summary(top, &name) else { continue };
            let problem = Problem::open(&name, &top.join(tree::CASES).join(&name)).unwrap();
            let cases = problem.cases().unwrap().len() + problem.digests().unwrap().ids().len();
            assert_eq!(tree::count_cases(top, &name).unwrap(), cases, "{name}");
            assert_eq!(summary, to_value(Summary::of(problem)).unwrap());
            indexed += 1;
        }
        assert!(indexed >= 150);
        let packed: Summary =
            serde_json::from_str(files::entry("n-queens").unwrap().summary).unwrap();
        assert_eq!((packed.listing.number, packed.is_built_in()), (Some(51), true));
    }
}

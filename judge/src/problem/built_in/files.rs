//! The bytes of the built-in problems: packed into the judge, or still in its checkout.

use std::borrow::Cow;
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use super::tree;

static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/problems.bin"));
/// Sorted by path.
static INDEX: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

#[derive(Clone, Copy)]
pub enum Files {
    Packed,
    Checkout(&'static Path),
}

impl Files {
    /// A debug build is not rebuilt when a problem changes, so it prefers its checkout.
    pub fn current() -> Self {
        static CURRENT: LazyLock<Files> = LazyLock::new(|| {
            let top = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
            let is_there = cfg!(reads_checkout) && top.join(tree::CASES).is_dir();
            if is_there { Files::Checkout(top) } else { Files::Packed }
        });
        *CURRENT
    }

    pub fn problem_names(self) -> Vec<String> {
        let name = |path: &str| {
            let name = path.split('/').nth(1)?;
            (path.ends_with("/problem.json") && path == tree::problem_file(name))
                .then(|| name.into())
        };
        match self {
            Self::Packed => INDEX.iter().filter_map(|(path, _)| name(path)).collect(),
            Self::Checkout(top) => tree::problem_names(top).unwrap_or_default(),
        }
    }

    /// The paths of the files in a problem's folder.
    pub fn own_files(self, name: &str) -> Vec<String> {
        match self {
            Self::Packed => {
                let folder = format!("{}/{name}/", tree::CASES);
                let first = INDEX.partition_point(|(path, _)| **path < *folder);
                let paths = INDEX[first..].iter().map(|(path, _)| *path);
                paths.take_while(|path| path.starts_with(&folder)).map(Into::into).collect()
            }
            Self::Checkout(top) => tree::own_files(top, name).unwrap_or_default(),
        }
    }

    /// Those, and the paths of the solutions that the problem names.
    pub fn all_files(self, name: &str) -> Vec<String> {
        let settings = self.read(&tree::problem_file(name)).unwrap_or_default();
        self.own_files(name).into_iter().chain(tree::outside_files(&settings)).collect()
    }

    pub fn read(self, path: &str) -> Option<Cow<'static, [u8]>> {
        match self {
            Self::Packed => {
                let found = INDEX.binary_search_by_key(&path, |(path, _)| path).ok()?;
                Some(BYTES[INDEX[found].1.clone()].into())
            }
            Self::Checkout(top) => fs::read(top.join(path)).ok().map(Into::into),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packed_files_hold_a_problem_and_its_reference_but_no_crate() {
        let files = Files::Packed;
        assert!(files.problem_names().contains(&"n-queens".to_owned()));
        let own = files.own_files("n-queens");
        assert!(own.contains(&"cases/n-queens/checker.rs".to_owned()));
        assert!(own.iter().all(|path| path.starts_with("cases/n-queens/")));
        assert!(files.read("solution/src/marking.rs").unwrap().starts_with(b"// N-Queens"));
        assert_eq!(files.read("solution/Cargo.toml"), None);
    }
}

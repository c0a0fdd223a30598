//! The bytes of the built-in problems: packed into the judge, or still in its checkout.

use std::borrow::Cow;
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use super::tree;

static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/problems.bin"));
/// The entries are sorted by name.
static INDEX: &[PackedProblem] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// A packed problem.
pub struct PackedProblem {
    name: &'static str,
    /// A `Summary` as JSON, or `null` where only reading the problem can give one.
    pub summary: &'static str,
    pub cases: usize,
    /// The path of each file, and where its bytes are.
    files: &'static [(&'static str, Range<usize>)],
}

pub type File = (String, Cow<'static, [u8]>);

pub fn entry(name: &str) -> Option<&'static PackedProblem> {
    INDEX.binary_search_by_key(&name, |entry| entry.name).ok().map(|at| &INDEX[at])
}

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
        match self {
            Self::Packed => INDEX.iter().map(|entry| entry.name.into()).collect(),
            Self::Checkout(top) => tree::problem_names(top).unwrap_or_default(),
        }
    }

    pub fn problem_file(self, name: &str) -> Option<Vec<u8>> {
        let wanted = tree::problem_file(name);
        match self {
            Self::Packed => {
                let (_, range) = entry(name)?.files.iter().find(|(path, _)| *path == wanted)?;
                Some(BYTES[range.clone()].into())
            }
            Self::Checkout(top) => fs::read(top.join(wanted)).ok(),
        }
    }

    /// The files in a problem's folder, and the solutions that it names outside that.
    pub fn of(self, name: &str) -> Vec<File> {
        match self {
            Self::Packed => {
                let files = entry(name).into_iter().flat_map(|entry| entry.files);
                files.map(|(path, range)| ((*path).into(), BYTES[range.clone()].into())).collect()
            }
            Self::Checkout(top) => {
                let read =
                    |path: String| fs::read(top.join(&path)).map(|bytes| (path, bytes.into()));
                tree::files(top, name).into_iter().flatten().flat_map(read).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packed_files_hold_a_problem_and_its_reference_but_no_crate() {
        assert!(Files::Packed.problem_names().contains(&"n-queens".to_owned()));
        let (own, outside): (Vec<File>, Vec<File>) = (Files::Packed.of("n-queens").into_iter())
            .partition(|(path, _)| path.starts_with("cases/n-queens/"));
        assert!(own.iter().any(|(path, _)| path == "cases/n-queens/checker.rs"));
        let [(path, bytes)] = &outside[..] else { panic!("{} files are outside", outside.len()) };
        assert!(path == "solution/src/marking.rs" && bytes.starts_with(b"// N-Queens"));
    }
}

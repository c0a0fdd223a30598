//! Problems and their cases, as they are stored.

mod amend;
mod calls;
mod case;
mod catalog;
mod compare;
mod constraints;
mod document;
mod files;
mod layout;
mod listing;
mod settings;
pub mod store;
mod syntax;
mod values;

#[cfg(test)]
mod schema_tests;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use amend::Draft;
pub use calls::Calls;
pub use case::{Case, Input, Part};
pub use catalog::Catalog;
pub use compare::Compare;
pub use constraints::{Constraints, Generate};
pub use settings::{EntryName, Settings};

use crate::error::{Error, Result};

pub const PROBLEM_FILE: &str = "problem.json";

/// A folder of cases, and the rules that they are judged by.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The folder's name.
    pub name: String,
    pub folder: PathBuf,
    pub settings: Settings,
}

impl Problem {
    /// Reads the folder's `problem.json`, if it has one.
    pub fn open(name: &str, folder: &Path) -> Result<Self> {
        let settings = match files::problem_file(folder) {
            Some(file) => Settings::read(&file)?,
            None => Settings::default(),
        };
        Ok(Self { name: name.to_owned(), folder: folder.to_owned(), settings })
    }

    /// Where `problem.json` is, or would be.
    pub fn file(&self) -> PathBuf {
        files::problem_file(&self.folder).unwrap_or_else(|| self.folder.join(PROBLEM_FILE))
    }

    /// The file of that name in the problem's folder.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(name)).filter(|file| file.is_file())
    }

    /// Every case in natural order, or what is wrong with every bad file.
    pub fn cases(&self) -> Result<Vec<Case>, Vec<Error>> {
        let (cases, errors) = self.readable_cases();
        if errors.is_empty() { Ok(cases) } else { Err(errors) }
    }

    /// The cases that can be read, and what is wrong with the others.
    pub fn readable_cases(&self) -> (Vec<Case>, Vec<Error>) {
        let (mut cases, mut errors) = (Vec::new(), Vec::new());
        for file in files::case_files(&self.folder, &mut errors) {
            case::read_file(&file, &self.settings, &mut cases, &mut errors);
        }
        (cases, errors)
    }
}

//! A problem as it is listed and chosen, which needs no built-in one to be unpacked.

use std::path::PathBuf;

use super::{Origin, Problem, Settings, built_in};
use crate::error::{Error, Result};

#[derive(Clone, Debug)]
pub struct Summary {
    pub name: String,
    /// A built-in problem's paths lead nowhere until it is opened.
    pub settings: Settings,
    /// `None` for a built-in problem.
    folder: Option<PathBuf>,
}

impl Summary {
    pub fn of_own(Problem { name, folder, settings }: Problem) -> Self {
        Self { name, settings, folder: Some(folder) }
    }

    pub(super) fn of_built_in(name: &str) -> Result<Self> {
        Ok(Self { name: name.to_owned(), settings: built_in::settings(name)?, folder: None })
    }

    pub fn open(self) -> Result<Problem> {
        match self.folder {
            Some(folder) => Ok(Problem { name: self.name, folder, settings: self.settings }),
            None => built_in::open(&self.name),
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.settings.origin == Origin::BuiltIn
    }

    pub fn title(&self) -> &str {
        self.settings.title.as_ref().unwrap_or(&self.name)
    }

    /// LeetCode's number. A user's problem that states none has that of its built-in namesake.
    pub fn number(&self) -> Option<u32> {
        let of_namesake = || built_in::settings(built_in::named(&self.name)?).ok()?.listing.number;
        self.settings.listing.number.or_else(of_namesake)
    }

    /// How many cases can be read, and what is wrong with the others.
    pub fn count_cases(&self) -> (usize, Vec<Error>) {
        if self.is_built_in() {
            return (built_in::count_cases(&self.name), Vec::new());
        }
        let problem = match self.clone().open() {
            Ok(problem) => problem,
            Err(error) => return (0, vec![error]),
        };
        let (stored, mut errors) = problem.readable_cases();
        let digests = problem.digests().map_err(|error| errors.push(error)).unwrap_or_default();
        (stored.len() + digests.0.iter().filter(|pin| pin.digest.is_some()).count(), errors)
    }
}

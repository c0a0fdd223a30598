//! The problem that is to be written to, which may not exist yet.

use super::{Import, Imported};
use crate::error::{Error, Errors, Result};
use crate::problem::Draft;

pub struct Target {
    pub draft: Draft,
    pub is_new: bool,
    /// For a new problem, a known one whose name may have been meant.
    pub near: Option<String>,
    /// The name is so close to that one that even a problem that starts well may be a mistake.
    pub is_mistyped: bool,
    /// Why this is a new problem although a built-in one has its name.
    pub misfit: Option<Error>,
}

/// What writing to a problem did.
pub struct Amended<'a> {
    pub target: &'a Target,
    /// The keys that were written.
    pub added: &'a [&'static str],
    pub imported: Option<Imported>,
}

impl Target {
    /// Writes the problem's new keys and cases.
    pub fn write(&self, import: Option<Import>) -> Result<Amended<'_>, Errors> {
        import.iter().try_for_each(Import::check)?;
        // A built-in problem needs no folder until there is something to put in it.
        if import.is_none() && self.draft.added == ["extends"] {
            return Ok(Amended { target: self, added: &[], imported: None });
        }
        self.draft.write()?;
        let imported = import.map(|import| import.write(&self.draft.problem)).transpose()?;
        Ok(Amended { target: self, added: &self.draft.added, imported })
    }

    /// A question to end a sentence with, where the name may be a slip. Else nothing.
    pub fn suggestion(&self) -> String {
        self.near.iter().map(|near| format!("; did you mean `{near}`?")).collect()
    }
}

//! Trouble that is not a submission's: a wrong call or file, or a judge that cannot work.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use crate::os::paths;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Whose trouble an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The call or a file is wrong.
    Input,
    /// The judge could not work.
    Judge,
    /// Nobody's: the work was called off.
    Cancelled,
}

/// A message for the user, and the place that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub blame: Blame,
    pub message: String,
    pub place: Option<Place>,
}

/// A file and, where known, a position in it, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Error {
    pub fn input(message: impl Into<String>) -> Self {
        Self { blame: Blame::Input, message: message.into(), place: None }
    }

    pub fn judge(message: impl Into<String>) -> Self {
        Self { blame: Blame::Judge, message: message.into(), place: None }
    }

    pub fn cancelled() -> Self {
        Self { blame: Blame::Cancelled, message: "cancelled".into(), place: None }
    }

    /// A failure of the system while the judge tried to do `action`, such as "start a worker".
    pub fn system(action: impl fmt::Display, error: &io::Error) -> Self {
        let remedy = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                "; free some disk space and try again"
            }
            _ => "",
        };
        Self::judge(format!("could not {action}: {error}{remedy}"))
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn in_file(self, file: &Path) -> Self {
        self.at(Place::file(file))
    }
}

impl Place {
    pub fn file(file: &Path) -> Self {
        Self { file: paths::for_display(file), line: None, column: None }
    }

    pub fn line(file: &Path, line: usize) -> Self {
        Self { line: Some(line), ..Self::file(file) }
    }

    /// The position of the byte at `offset` in the file's `text`.
    pub fn offset(file: &Path, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            column: Some(before[line_start..].chars().count() + 1),
            ..Self::line(file, before.matches('\n').count() + 1)
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        [self.line, self.column].into_iter().flatten().try_for_each(|number| write!(f, ":{number}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// Turns an I/O failure into [`Error::system`].
pub trait While<T> {
    fn while_trying(self, action: impl fmt::Display) -> Result<T>;
}

impl<T> While<T> for io::Result<T> {
    fn while_trying(self, action: impl fmt::Display) -> Result<T> {
        self.map_err(|error| Error::system(action, &error))
    }
}

/// What stops a command: one error, or all that are in a set of files.
pub struct Errors(pub Vec<Error>);

impl From<Error> for Errors {
    fn from(error: Error) -> Self {
        Self(vec![error])
    }
}

impl From<Vec<Error>> for Errors {
    fn from(errors: Vec<Error>) -> Self {
        Self(errors)
    }
}

//! What every language needs to make a program: a cache, and a safe way to call a compiler.

mod cache;
mod compiler;
mod eviction;
mod inputs;
mod key;
mod program;
mod tools;

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use cache::Cache;
pub use compiler::{Compilation, blame};
pub use key::Key;
pub use program::{Encoding, Fault, Overhead, Profile, Program, SourceNames};
pub use tools::{executable, on_path, shared_libraries};

use crate::error::{Error, Result};
use crate::model::Cancel;

/// The longest that compiling one file may take.
pub const COMPILE_LIMIT: Duration = Duration::from_secs(60);

/// Where programs are built and run.
#[derive(Clone)]
pub struct BuildContext {
    pub cache: &'static Cache,
    pub cancel: Cancel,
    /// Shared between clones.
    files_read: Arc<Mutex<BTreeSet<PathBuf>>>,
    answers: Arc<Mutex<HashMap<String, String>>>,
}

impl BuildContext {
    pub fn open(cancel: Cancel) -> Result<Self> {
        Ok(Self {
            cache: Cache::shared()?,
            cancel,
            files_read: Arc::default(),
            answers: Arc::default(),
        })
    }

    /// What a tool says of itself. It is asked once for each context, because a tool can change
    /// behind a script that does not.
    pub fn ask(&self, question: &str, ask: impl FnOnce() -> Built<String>) -> Built<String> {
        let answers = || self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = answers().get(question) {
            return Ok(answer.clone());
        }
        let answer = ask()?;
        answers().insert(question.to_owned(), answer.clone());
        Ok(answer)
    }

    /// Records files of the user's that a build read, whether it succeeded, failed or was cached.
    pub fn note_read(&self, paths: impl IntoIterator<Item = PathBuf>) {
        self.files_read.lock().unwrap_or_else(PoisonError::into_inner).extend(paths);
    }

    /// The files that builds have read so far, beside the submission: its headers, for example.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.files_read.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}

pub type Built<T> = Result<T, NotBuilt>;

/// Why there is no program.
#[derive(Clone, Debug)]
pub enum NotBuilt {
    /// The source is at fault, as these diagnostics say. For a submission this becomes a verdict.
    CompileError(String),
    Error(Error),
}

impl NotBuilt {
    /// For code other than the submission, whose compile error is no verdict.
    pub fn into_error(self, from_diagnostics: impl FnOnce(String) -> Error) -> Error {
        match self {
            Self::CompileError(diagnostics) => from_diagnostics(diagnostics),
            Self::Error(error) => error,
        }
    }
}

impl From<Error> for NotBuilt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

//! A built worker, and what the later stages need to know about it.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use super::cache::without_cache_paths;
use crate::model::{Crash, Shape};
use crate::os::paths;

/// Which build of a submission is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// LeetCode's settings.
    Standard,
    /// The same without a sanitizer, where they have one.
    Plain,
    /// With integer overflow as a crash, and line numbers. It gives hints, never verdicts.
    Checked,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    /// What its requests call.
    pub shape: Shape,
    /// The files and folders that it loads at start-up.
    pub libraries: Vec<PathBuf>,
    /// Its whole environment.
    pub env: Vec<(String, String)>,
    pub sources: SourceNames,
    /// What the build has to say, whatever the verdict.
    pub warnings: Vec<String>,
    /// A sanitizer adds to its time, its memory and its stack frames.
    pub is_sanitized: bool,
    /// Reads the cause of a sudden end from standard error, and removes its own text from there.
    /// There is no exit status if the judge stopped it.
    pub read_fault: fn(&Program, Option<ExitStatus>, &mut String) -> Option<Fault>,
}

/// A cause of death that only the language can recognise.
#[derive(Debug)]
pub enum Fault {
    StackOverflow,
    RefusedAllocation,
    Crash(Crash),
}

/// Sources are compiled under fixed names, so that a build does not depend on where they are.
/// This maps those names back to the user's.
#[derive(Clone, Debug, Default)]
pub struct SourceNames(Vec<(&'static str, PathBuf)>);

impl SourceNames {
    pub fn with(mut self, compiled_as: &'static str, path: &Path) -> Self {
        self.0.push((compiled_as, paths::for_display(path)));
        self
    }

    /// `text`, with the user's paths in it, and none of the cache's.
    pub fn restore(&self, text: &str) -> String {
        self.0.iter().fold(without_cache_paths(text), |text, (name, path)| {
            text.replace(name, &path.to_string_lossy())
        })
    }

    /// The user's path for a file that a program names.
    pub fn path_of(&self, file: &str) -> PathBuf {
        self.0
            .iter()
            .find(|(name, _)| file.ends_with(name))
            .map_or_else(|| without_cache_paths(file).into(), |(_, path)| path.clone())
    }
}

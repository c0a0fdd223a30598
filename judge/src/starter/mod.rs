//! The file that someone practising starts from.

mod place;
pub mod shape;

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::language::cpp;
use crate::language::rust::{self, editor};
use crate::model::{Shape, paths};
use crate::problem::Problem;
use crate::submission::Outline;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    Cpp,
}

pub struct Starter {
    language: Language,
    text: String,
}

/// Where a starter is, and what it took to put it there.
pub struct Written {
    pub path: PathBuf,
    /// Otherwise a file of that name was there already, and is untouched.
    pub is_new: bool,
    /// Why it is not in the working folder.
    pub moved_because: Option<&'static str>,
    pub editing: Editing,
}

/// What was done so that an editor understands the starter.
pub enum Editing {
    NewProject(PathBuf),
    /// Another manifest is in the way.
    Blocked(PathBuf),
    NothingToTell,
}

impl Starter {
    /// The bare signatures of the problem's entry.
    pub fn of_shape(language: Language, shape: &Shape, problem: &Problem) -> Result<Self> {
        let text = match language {
            Language::Rust => rust::starter::of_shape(shape, adapter(problem, &["rs"]))?,
            Language::Cpp => cpp::starter::of_shape(shape, adapter(problem, cpp::EXTENSIONS))?,
        };
        Ok(Self { language, text })
    }

    /// A snippet as LeetCode shows it, and its outline. With no language given, the text tells.
    pub fn of_snippet(
        language: Option<Language>,
        snippet: &str,
        origin: &Path,
    ) -> Result<(Self, Outline)> {
        // A fence becomes an empty line, so that errors name the right one.
        let lines = snippet.lines().map(|line| if line.starts_with("```") { "" } else { line });
        let snippet = text::with_plain_spaces(lines.map(|line| format!("{line}\n")).collect());
        let evident =
            if cpp::starter::is_snippet(&snippet) { Language::Cpp } else { Language::Rust };
        let language = language.unwrap_or(evident);
        let (text, outline) = match language {
            Language::Rust => rust::starter::of_snippet(&snippet, origin)?,
            Language::Cpp => cpp::starter::of_snippet(&snippet),
        };
        Ok((Self { language, text: format!("{}\n", text.trim()) }, outline))
    }

    /// Writes it under the problem's name, by which the judge finds the problem again.
    pub fn write(&self, problem: &Problem) -> Result<Written> {
        let extension = match self.language {
            Language::Rust => "rs",
            Language::Cpp => "cpp",
        };
        let file_name = format!("{}.{extension}", problem.name.replace('-', "_"));
        let place::Home { folder, reason } = place::choose(problem, &file_name)?;
        let path = folder.join(&file_name);
        let is_new = text::write_new(&path, &self.text)?;
        let editing = match self.language {
            Language::Rust if editor::has_other_manifest(&folder) => {
                Editing::Blocked(folder.join(editor::MANIFEST))
            }
            Language::Rust => editor::register(&folder, &file_name, adapter(problem, &["rs"]))?
                .map_or(Editing::NothingToTell, Editing::NewProject),
            Language::Cpp => Editing::NothingToTell,
        };
        Ok(Written { path, is_new, moved_because: reason, editing })
    }
}

fn adapter<'a>(problem: &'a Problem, extensions: &[&str]) -> Option<&'a Path> {
    let mut adapters = problem.settings.adapters.iter().map(PathBuf::as_path);
    adapters.find(|adapter| extensions.contains(&paths::extension(adapter).as_str()))
}

//! The languages. Each is one folder, and one line of [`ALL`]; no other part of the judge knows
//! which one ran.

mod cpp;
mod debugging;
mod go;
mod java;
mod javascript;
mod markers;
mod native_debugger;
mod near_file;
mod plain_folder;
mod plan;
mod python;
mod rewrites;
mod rust;
mod skeleton;
mod source;
mod tokens;

use std::path::{Path, PathBuf};

pub use self::debugging::{Debugger, Launch, Session, source_name};
pub use self::near_file::{near_files, remedy_for_absent};
pub use self::plain_folder::{PassedOver, is_plain as is_plain_folder, search as search_folder};
// Rust is more than one of the languages. A problem's own programs and the runtime that native
// workers share are written in it, and a Cargo crate is the only folder that is one submission.
use self::rust::is_library_crate;
pub use self::rust::{CRATE_MANIFEST, SharedRuntime, away_from_cargo, helpers};
pub use self::skeleton::{Skeleton, Snippet, Starters};
pub use self::source::Source;
use crate::build::{BuildContext, Built, Profile, Program};
use crate::error::{Error, Result};
use crate::model::{Limits, Shape, Type, Verdict, names};
use crate::os::paths;
use crate::problem::Problem;
use crate::submission::{Matching, Outline};
use crate::text::{self, Syntax};

/// The first is the one that is meant where nothing says otherwise.
pub const ALL: &[&dyn Language] = &[
    &rust::Rust,
    &cpp::Cpp,
    &python::Python,
    &java::Java,
    &javascript::Dialect::JavaScript,
    &javascript::Dialect::TypeScript,
    &go::Go,
];

/// What a language states of itself.
pub struct Facts {
    /// The name that `--lang` takes.
    pub name: &'static str,
    /// What else `--lang` takes for it, beside its extensions.
    pub other_names: &'static [&'static str],
    /// What LeetCode's replies call it, as `langSlug`.
    pub site_name: &'static str,
    /// Its submissions and adapters have one of these. A starter gets the first.
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    /// Writes a line of text as a comment in which nothing can act.
    pub comment: fn(&str) -> String,
    pub matching: Matching,
    /// The time for all cases of a shipped problem, on the standard machine.
    pub standard_time_ms: u64,
    /// A problem's own limits are multiplied by these.
    pub time_factor: u32,
    pub memory_factor: u64,
    /// Whether [`Profile::Checked`] and [`Profile::Traced`] can show a fault that the standard
    /// build does not.
    pub has_checked_profile: bool,
    /// Whether every shipped problem has a model solution in it.
    pub has_model_solutions: bool,
    /// It is `None` where an editor understands a starter by itself.
    pub set_up_editor: Option<SetUpEditor>,
}

/// Writes the project that an editor needs beside a starter, given its path, entry and adapter.
type SetUpEditor = fn(&Path, &Shape, Option<&Source>) -> Result<Editing>;

pub trait Language: Starters + Sync {
    fn facts(&self) -> Facts;

    fn open(&self, path: &Path, context: &BuildContext) -> Result<Box<dyn Submission>>;
}

impl dyn Language + '_ {
    pub fn name(&self) -> &'static str {
        self.facts().name
    }

    pub fn extensions(&self) -> &'static [&'static str] {
        self.facts().extensions
    }

    /// The text as a line of comment that means nothing to a compiler or to the judge.
    pub fn comment(&self, text: &str) -> String {
        let (comment, text) = (self.facts().comment, text.replace(text::is_active, " "));
        let is_marker = markers::is_marker(&comment(&text));
        format!("{}\n", comment(&if is_marker { format!("\"{text}\"") } else { text }).trim_end())
    }

    /// Whether the file's extension is one of this language's.
    pub fn owns(&self, path: &Path) -> bool {
        self.extensions().contains(&paths::extension(path).as_str())
    }
}

/// Code to be judged, read once: a later save does not change it.
pub trait Submission: Send + Sync {
    fn source(&self) -> &Source;

    fn outline(&self) -> &Outline;

    fn language(&self) -> &'static dyn Language {
        self.source().language
    }

    fn path(&self) -> &Path {
        &self.source().path
    }

    /// The text that is judged. A project's files are joined.
    fn code(&self) -> &str {
        &self.source().text
    }

    /// What may explain a failure with this verdict, beside the code that was judged.
    fn hints(&self, verdict: Verdict) -> Vec<String> {
        self.source().hints(verdict)
    }

    /// Compiles it with no driver. Where the judge cannot make sense of a submission, the
    /// compiler's diagnostics are the better explanation.
    fn check(&self, context: &BuildContext) -> Built<()>;

    fn build(&self, context: &BuildContext, order: Order) -> Built<Program>;

    /// Names the debugger, and says how it replays a request on the [`Profile::Debug`] build.
    fn debug(&self, context: &BuildContext, session: Session) -> Result<Launch>;
}

/// What to build.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub entry: &'a Shape,
    pub adapter: Option<&'a Path>,
    pub profile: Profile,
    /// The limits that it will run under. A language may enforce some of them itself.
    pub limits: Limits,
}

/// What was done so that an editor understands a starter.
pub enum Editing {
    /// This file was written, for that tool.
    NewProject(PathBuf, &'static str),
    /// This file is in the way of that tool.
    Blocked(PathBuf, &'static str),
    NothingToTell,
}

pub fn named(name: &str) -> Option<&'static dyn Language> {
    ALL.iter().copied().find(|language| language.name() == name)
}

/// The words that stand for a language on the command line, beside its name.
pub fn aliases(language: &dyn Language) -> impl Iterator<Item = &'static str> + use<> {
    language.facts().other_names.iter().chain(language.extensions()).copied()
}

/// The language that has this name or alias, in any case.
pub fn called(word: &str) -> Option<&'static dyn Language> {
    let word = word.to_lowercase();
    named(&word).or_else(|| ALL.iter().copied().find(|it| aliases(*it).any(|alias| alias == word)))
}

/// The language that some code is evidently in.
pub fn of_snippet(snippet: &str) -> Option<&'static dyn Language> {
    ALL.iter().copied().find(|language| language.is_snippet(snippet))
}

/// The language of a file, by its extension, or of a crate's folder.
pub fn of_path(path: &Path) -> Option<&'static dyn Language> {
    match path.is_dir() {
        true => path.join(CRATE_MANIFEST).exists().then_some(&rust::Rust),
        false => ALL.iter().copied().find(|language| language.owns(path)),
    }
}

/// What `limits` come to for a submission to `problem` in `language`.
pub fn limits(language: &dyn Language, problem: &Problem, limits: Limits) -> Result<Limits> {
    let times = &problem.settings.language_times;
    if let Some(unknown) = times.keys().find(|name| named(name).is_none()) {
        let known = names::suggest(unknown, ALL.iter().map(|language| language.name()));
        let message = format!("`time_limit_ms` names `{unknown}`, which is no language; {known}");
        return Err(Error::input(message).in_file(&problem.file()));
    }
    let Facts { name, time_factor, memory_factor, .. } = language.facts();
    let time = times.get(name).copied().unwrap_or(limits.time * time_factor);
    Ok(limits.scaled(Limits { time, memory_mb: limits.memory_mb * memory_factor, ..limits }))
}

/// The problem's adapter in `language`.
pub fn adapter<'a>(language: &dyn Language, problem: &'a Problem) -> Option<&'a Path> {
    problem.settings.adapters.iter().map(PathBuf::as_path).find(|adapter| language.owns(adapter))
}

/// As [`adapter`], with its text.
pub fn read_adapter(language: &'static dyn Language, problem: &Problem) -> Result<Option<Source>> {
    adapter(language, problem).map(|path| Source::read(path, language)).transpose()
}

/// As [`open`], for one of a problem's `solutions`.
pub fn open_solution(
    path: &Path,
    problem: &Problem,
    context: &BuildContext,
) -> Result<Box<dyn Submission>> {
    if !path.exists() {
        let message = format!(
            "`solutions` leads to {}, which does not exist; paths are relative to this file",
            path.display()
        );
        return Err(Error::input(message).in_file(&problem.file()));
    }
    open(path, context)
}

/// Reads a submission in whichever language its path implies.
pub fn open(path: &Path, context: &BuildContext) -> Result<Box<dyn Submission>> {
    let path = &paths::for_display(path);
    let message = match of_path(path) {
        _ if path.try_exists().is_ok_and(|exists| !exists) => {
            format!("there is no such file or folder; {}", remedy_for_absent(path))
        }
        Some(language) => return language.open(path, context),
        None if !path.exists() => "this cannot be reached; check the path".into(),
        None => format!(
            "a submission is a file that ends in one of {}, or a folder with a `{CRATE_MANIFEST}`; rename it, or name one of those",
            plain_folder::endings(),
        ),
    };
    Err(Error::input(message).in_file(path))
}

/// Says that a problem's own file, such as an adapter, lacks a function that is written as `wanted`.
fn missing_function(name: &str, wanted: &str, path: &Path) -> Error {
    Error::input(format!("the function `{name}` is missing; add `{wanted}`")).in_file(path)
}

/// Refuses a function of a problem's own file, such as an adapter, whose types no case can hold.
fn check_supported<'a>(
    function: &str,
    mut types: impl Iterator<Item = &'a Type>,
    path: &Path,
) -> Result<()> {
    let Some(kind) = types.find(|kind| !kind.is_supported()) else { return Ok(()) };
    let message = format!(
        "`{function}` uses the type `{kind}`, which a case cannot hold; use the types that submissions use"
    );
    Err(Error::input(message).in_file(path))
}

//! Rust: single files, Cargo crates, and the problems' own checkers and generators.

mod adapter;
mod aliases;
mod cargo;
mod crates;
mod debugger;
mod diagnostics;
mod driver;
mod editor;
mod file;
mod fingerprint;
mod flags;
mod functions;
mod inputs;
mod lexer;
mod modules;
mod outline;
mod outside;
mod pin;
mod runtime;
mod rustc;
mod starter;
mod starter_place;
mod structures;
mod support;
mod syntax;
mod toolchain;

use std::path::{Path, PathBuf};

pub use self::runtime::SharedRuntime;
use super::{Editing, Language, Submission};
use crate::build::BuildContext;
use crate::error::Result;
use crate::model::Shape;
use crate::submission::Outline;
use crate::text;

/// A problem's own programs.
pub mod helpers {
    pub use super::inputs::{Role, build_cases, build_generator, build_validator};
    pub use super::support::{Checker, build_checker};
}

pub struct Rust;

impl Language for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["rs"]
    }

    fn manifest(&self) -> Option<&'static str> {
        Some(editor::MANIFEST)
    }

    fn is_project(&self, folder: &Path) -> bool {
        let manifest = text::read(&folder.join(editor::MANIFEST), text::MAX_SOURCE_BYTES);
        let has_library = folder.join("src/lib.rs").exists()
            || manifest.is_ok_and(|text| text.lines().any(|line| line.trim().starts_with("[lib]")));
        has_library && editor::has_other_manifest(folder)
    }

    fn open(&self, path: &Path, context: &BuildContext) -> Result<Box<dyn Submission>> {
        Ok(match path.is_dir() {
            true => Box::new(crates::Crate::open(path, context)?),
            false => Box::new(file::File::open(path)?),
        })
    }

    fn is_snippet(&self, snippet: &str) -> bool {
        snippet.lines().any(|line| line.starts_with("impl"))
    }

    fn read_snippet(&self, snippet: &str, origin: &Path) -> Result<(String, Outline)> {
        starter::of_snippet(&lexer::SYNTAX.with_plain_spaces(snippet.into()), origin)
    }

    fn starter(&self, shape: &Shape, adapter: Option<&Path>) -> Result<String> {
        starter::of_shape(shape, adapter)
    }

    fn starter_place(&self, here: &Path, is_solution: bool) -> Option<(PathBuf, &'static str)> {
        starter_place::choose(here, is_solution)
    }

    fn set_up_editor(&self, path: &Path, shape: &Shape, adapter: Option<&Path>) -> Result<Editing> {
        editor::set_up(path, shape, adapter)
    }
}

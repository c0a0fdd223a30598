//! Rust: single files, Cargo crates, and the problems' own checkers and generators.

mod adapter;
mod aliases;
mod bundle;
mod cargo;
mod cases_file;
mod crates;
mod debugger;
mod diagnostics;
mod driver;
mod editor;
mod file;
mod functions;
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
mod wrappers;

use std::path::Path;

pub use self::crates::{CRATE_MANIFEST, is_library_crate};
pub use self::runtime::SharedRuntime;
pub use self::starter_place::away_from_cargo;
use super::{Facts, Language, Submission};
use crate::build::BuildContext;
use crate::error::Result;
use crate::submission::Matching;

/// A problem's own programs.
pub mod helpers {
    pub use super::bundle::{Bundle, Member};
    pub use super::cases_file::{Role, build_cases, build_generator, build_validator};
    pub use super::support::{Checker, build_checker};
}

pub struct Rust;

impl Language for Rust {
    fn facts(&self) -> Facts {
        Facts {
            name: "rust",
            other_names: &[],
            site_name: "rust",
            extensions: &["rs"],
            syntax: lexer::SYNTAX,
            comment: |line| format!("// {line}"),
            matching: Matching::Strict,
            standard_time_ms: 1500,
            time_factor: 1,
            memory_factor: 1,
            has_checked_profile: true,
            has_model_solutions: true,
            set_up_editor: Some(editor::set_up),
        }
    }

    fn open(&self, path: &Path, context: &BuildContext) -> Result<Box<dyn Submission>> {
        Ok(match path.is_dir() {
            true => Box::new(crates::Crate::open(path, context)?),
            false => Box::new(file::File::open(path)?),
        })
    }
}

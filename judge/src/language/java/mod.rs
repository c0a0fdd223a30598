//! Java: single files, which the user's own JDK compiles and `runtime/java` calls by reflection.

mod debugger;
mod file;
mod jdk;
mod lexer;
mod machine;
mod outline;
mod plan;
mod project;
mod runtime;
mod starter;
mod structures;
mod syntax;
#[cfg(test)]
mod tests;
mod types;
mod unit;
mod versions;

use std::path::Path;

use super::{Language, Submission};
use crate::build::BuildContext;
use crate::error::Result;
use crate::model::{Limits, Shape};
use crate::submission::Outline;

/// Code runs slowly until the JVM has compiled it, and boxes and headers make its data larger.
const TIME_FACTOR: u32 = 2;
const MEMORY_FACTOR: u64 = 2;

pub struct Java;

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    /// The compiler reads `\u` as an escape even in a comment.
    fn comment(&self, line: &str) -> String {
        format!("// {}", line.replace("\\u", "\\ u"))
    }

    fn open(&self, path: &Path, _: &BuildContext) -> Result<Box<dyn Submission>> {
        Ok(Box::new(file::File::open(path)?))
    }

    fn scale(&self, limits: Limits) -> Limits {
        Limits {
            time: limits.time * TIME_FACTOR,
            memory_mb: limits.memory_mb * MEMORY_FACTOR,
            ..limits
        }
    }

    fn has_checked_profile(&self) -> bool {
        false
    }

    fn is_snippet(&self, snippet: &str) -> bool {
        starter::is_snippet(snippet)
    }

    fn read_snippet(&self, snippet: &str, _: &Path) -> Result<(String, Outline)> {
        Ok(starter::of_snippet(&lexer::SYNTAX.with_plain_spaces(snippet.into())))
    }

    fn starter(&self, shape: &Shape, adapter: Option<&Path>) -> Result<String> {
        starter::of_shape(shape, adapter)
    }

    fn declarations(&self, snippet: &str) -> Option<String> {
        starter::declarations(snippet)
    }

    fn respell(&self, starter: String, declarations: &str) -> Result<String, String> {
        starter::respell(starter, declarations)
    }
}

//! C++: single files, built against the Rust runtime through the headers in `runtime/cpp`.

mod debugger;
mod dependencies;
mod diagnostics;
mod driver;
mod fault;
mod file;
mod file_names;
mod lexer;
mod outline;
mod runtime;
mod search_paths;
mod starter;
mod structures;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod toolchain;
mod types;
mod unit;

use std::path::Path;

use super::{Language, Submission};
use crate::build::BuildContext;
use crate::error::Result;
use crate::model::Shape;
use crate::submission::Outline;

pub struct Cpp;

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "cpp"
    }

    fn other_names(&self) -> &'static [&'static str] {
        &["c++"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["cpp", "cc", "cxx"]
    }

    /// A backslash at the end would make the next line part of the comment.
    fn comment(&self, line: &str) -> String {
        format!("// {line}{}", if line.ends_with('\\') { " //" } else { "" })
    }

    fn open(&self, path: &Path, _: &BuildContext) -> Result<Box<dyn Submission>> {
        Ok(Box::new(file::File::open(path)?))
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
}

//! The mutants of a reference, as `cargo-mutants` lists them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde::Deserialize;

use crate::Result;

/// The tool lists a crate's mutants, so a reference becomes the root of this one.
const MANIFEST: &str = "\
[package]
name = \"reference\"
edition = \"2024\"
[lib]
path = \"reference.rs\"
[workspace]
";

pub struct Mutant {
    /// Its function and its changed line. It has no line number, so edits elsewhere leave it as it is.
    pub name: String,
    /// The line of the reference, the change, and the mutant's file.
    pub whereabouts: String,
    pub source: String,
    pub file: PathBuf,
}

#[derive(Deserialize)]
struct Listed {
    /// Such as `reference.rs:8:9: replace < with <= in Solution::search`.
    name: String,
    function: Option<Function>,
    span: Span,
    replacement: String,
    genre: String,
}

#[derive(Deserialize)]
struct Function {
    function_name: String,
}

#[derive(Deserialize)]
struct Span {
    start: Position,
    end: Position,
}

/// Both count from 1, and a column counts characters.
#[derive(Deserialize, Clone, Copy)]
struct Position {
    line: usize,
    column: usize,
}

pub fn check_tool() -> Result {
    if !tool().arg("--version").output()?.status.success() {
        return Err("this needs cargo-mutants: `cargo install --locked cargo-mutants`".into());
    }
    Ok(())
}

/// Writes each mutant to a file in `folder`.
pub fn of(reference: &Path, folder: &Path) -> Result<Vec<Mutant>> {
    let source = fs::read_to_string(reference)?.replace("\r\n", "\n");
    fs::write(folder.join("Cargo.toml"), MANIFEST)?;
    fs::write(folder.join("reference.rs"), &source)?;
    let output = tool().args(["--list", "--json"]).current_dir(folder).output()?;
    if !output.status.success() {
        return Err(
            format!("cargo-mutants failed: {}", String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    let (mut mutants, mut counts) = (Vec::new(), HashMap::new());
    for (number, listed) in (1..).zip(serde_json::from_slice::<Vec<Listed>>(&output.stdout)?) {
        let (source, file) = (listed.applied_to(&source), folder.join(format!("{number}.rs")));
        fs::write(&file, &source)?;
        let mut name = listed.stable_name(&source);
        let count = *counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            name += &format!(" #{count}");
        }
        let (line, change) = (listed.span.start.line, listed.change());
        let whereabouts = format!("line {line}: {change} ({})", file.display());
        mutants.push(Mutant { name, whereabouts, source, file });
    }
    Ok(mutants)
}

fn tool() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.arg("mutants");
    command
}

impl Listed {
    fn change(&self) -> &str {
        self.name.split_once(": ").map_or(&self.name, |(_, change)| change)
    }

    fn applied_to(&self, source: &str) -> String {
        let offset = |Position { line, column }| -> usize {
            let start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
            start + source[start..].chars().take(column - 1).map(char::len_utf8).sum::<usize>()
        };
        [&source[..offset(self.span.start)], &self.replacement, &source[offset(self.span.end)..]]
            .concat()
    }

    fn stable_name(&self, mutated: &str) -> String {
        let function = self.function.as_ref().and_then(|it| it.function_name.rsplit("::").next());
        let line = mutated.lines().nth(self.span.start.line - 1).unwrap_or_default().trim();
        let is_in_one_line = self.span.start.line == self.span.end.line && !line.is_empty();
        let shown = if is_in_one_line && self.genre != "FnValue" { line } else { self.change() };
        format!("{}: {shown}", function.unwrap_or("const"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mutant_is_named_by_its_function_and_its_changed_line() {
        let listed: Listed = serde_json::from_str(
            r#"{ "name": "reference.rs:2:9: replace < with <= in Solution::f", "genre": "BinaryOperator",
                 "function": { "function_name": "Solution::f" }, "replacement": "<=",
                 "span": { "start": { "line": 2, "column": 9 }, "end": { "line": 2, "column": 10 } } }"#,
        )
        .unwrap();
        let mutated = listed.applied_to("fn f(c: char) -> bool {\n    'é' < c\n}\n");
        assert_eq!(mutated, "fn f(c: char) -> bool {\n    'é' <= c\n}\n");
        assert_eq!(listed.stable_name(&mutated), "f: 'é' <= c");
    }
}

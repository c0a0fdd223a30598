//! Reads case files.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Serialize, Serializer};

use super::Settings;
use super::document::{Document, Members};
use super::files::CaseFile;
use crate::error::{Error, Result};
use crate::model::{Value, names};
use crate::os::paths;

pub(super) const KEYS: [&str; 6] = ["$schema", "name", "note", "input", "expected", "output"];

/// One slip repeated down a generated file needs no more messages than this.
const MAX_ERRORS_PER_FILE: usize = 10;

#[derive(Clone, Debug)]
pub struct Case {
    pub id: String,
    pub name: Option<String>,
    pub input: Arc<Input>,
    pub expected: Option<Arc<Value>>,
    document: Arc<Document>,
    span: Range<usize>,
}

/// A case's arguments, as written.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Ordered(Vec<Value>),
    Named(Vec<(String, Value)>),
}

/// A part of a case. A path has one index per level; a named argument counts by its position.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Input(&'a [usize]),
    Expected(&'a [usize]),
}

impl Input {
    /// The number of arguments.
    pub fn len(&self) -> usize {
        match self {
            Self::Ordered(values) => values.len(),
            Self::Named(named) => named.len(),
        }
    }

    /// The values, in the order of `params` as far as they have those names.
    pub fn in_order_for(&self, params: Option<&[String]>) -> Vec<&Value> {
        match self {
            Self::Ordered(values) => values.iter().collect(),
            Self::Named(named) => {
                let mut named: Vec<_> = named.iter().collect();
                named.sort_by_key(|(name, _)| {
                    params?.iter().position(|param| names::same(param, name))
                });
                named.into_iter().map(|(_, value)| value).collect()
            }
        }
    }

    /// For a design problem's two lists, which some statements name.
    pub fn drop_names(&mut self) {
        if let Self::Named(named) = self {
            *self = Self::Ordered(named.drain(..).map(|(_, value)| value).collect());
        }
    }

    /// The arguments' names, if it has them.
    pub fn names(&self) -> Option<Vec<String>> {
        let Self::Named(named) = self else { return None };
        Some(named.iter().map(|(name, _)| name.clone()).collect())
    }
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Ordered(values) => serializer.collect_seq(values),
            Self::Named(named) => {
                serializer.collect_map(named.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}

impl Case {
    pub fn file(&self) -> &Path {
        &self.document.path
    }

    /// An error at the line and column of `part`.
    pub fn error(&self, part: Part, message: impl Into<String>) -> Error {
        let document = &self.document;
        let whole = &document.text[self.span.clone()];
        let [.., input, expected, output] = document.fields(whole, KEYS).unwrap_or_default();
        let (start, path) = match part {
            Part::Input(path) => (input, path),
            Part::Expected(path) => (expected.or(output), path),
        };
        let found = path.iter().fold(start.unwrap_or(whole), |outer, &index| {
            let members = || {
                document
                    .parse::<Members>(outer)
                    .map(|members| members.0.iter().map(|(_, value)| *value).collect())
            };
            document
                .items(outer)
                .or_else(|_| members())
                .ok()
                .and_then(|items| items.get(index).copied())
                .unwrap_or(outer)
        });
        document.error(found, message)
    }
}

pub(super) fn read_file(
    file: &CaseFile,
    settings: &Settings,
    cases: &mut Vec<Case>,
    errors: &mut Vec<Error>,
) {
    match Document::read(&file.path) {
        Ok(document) => read_document(&Arc::new(document), &file.id, settings, cases, errors),
        Err(error) => errors.push(error),
    }
}

pub(super) fn read_document(
    document: &Arc<Document>,
    id: &str,
    settings: &Settings,
    cases: &mut Vec<Case>,
    errors: &mut Vec<Error>,
) {
    let parts = match split(document) {
        Ok(parts) => parts,
        Err(error) => return errors.push(error),
    };
    let errors_before = errors.len();
    for (index, part) in parts.iter().enumerate() {
        if errors.len() - errors_before == MAX_ERRORS_PER_FILE {
            return errors.push(document.error(
                part,
                "the rest of this file was not checked; mend the errors above first",
            ));
        }
        let id = if parts.len() == 1 { id.to_owned() } else { format!("{id}:{}", index + 1) };
        match read_case(document, part, id, settings) {
            Ok(case) => cases.push(case),
            Err(error) => errors.push(error),
        }
    }
}

/// The text of each case: the whole file, the items of an array, or the lines.
fn split(document: &Document) -> Result<Vec<&str>> {
    let text = document.text.trim();
    if text.starts_with('[') {
        let items = document.items(text)?;
        return if items.is_empty() {
            Err(document.error(text, "the array holds no cases; add one, or delete the file"))
        } else {
            Ok(items)
        };
    }
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_whole = |part: &str| serde_json::from_str::<IgnoredAny>(part).is_ok();
    let is_one_a_line = lines().nth(1).is_some()
        && (lines().next().is_some_and(is_whole)
            || (paths::extension(&document.path) == "jsonl" && !is_whole(text)));
    Ok(if is_one_a_line { lines().collect() } else { vec![text] })
}

fn read_case(
    document: &Arc<Document>,
    part: &str,
    id: String,
    settings: &Settings,
) -> Result<Case> {
    let [_, name, _, input, expected, output] = document.fields(part, KEYS)?;
    if let (Some(_), Some(output)) = (expected, output) {
        return Err(document
            .error(output, "`output` is another spelling of `expected`; keep one of the two"));
    }
    let input = input.ok_or_else(|| {
        document.error(
            part,
            "the case has no `input`; add its arguments, as in \"input\": { \"n\": 4 }",
        )
    })?;
    let expected = expected.or(output);
    if expected.is_none() && settings.checker.is_none() {
        return Err(document.error(part, "the case has nothing to compare against; add `expected`, or give the problem a `checker`"));
    }
    let start = document.offset(part);
    Ok(Case {
        id,
        name: name.map(|name| document.setting(name, "name", "a string")).transpose()?.flatten(),
        input: Arc::new(read_input(document, input)?),
        expected: expected.map(|expected| document.parse(expected).map(Arc::new)).transpose()?,
        document: Arc::clone(document),
        span: start..start + part.len(),
    })
}

fn read_input(document: &Document, part: &str) -> Result<Input> {
    if part.starts_with('[') {
        return Ok(Input::Ordered(document.parse(part)?));
    }
    if !part.starts_with('{') {
        return Err(document.unwanted(
            part,
            "input",
            "an array of the arguments in order, or an object of them by name",
        ));
    }
    let members = document.parse::<Members>(part)?.0;
    let mut seen = HashSet::new();
    if let Some((name, value)) =
        members.iter().find(|(name, _)| members.len() > 1 && !seen.insert(names::fold(name)))
    {
        return Err(document.key_error(
            name,
            value,
            format!("the argument `{name}` is repeated; remove one of the two"),
        ));
    }
    members
        .into_iter()
        .map(|(name, value)| Ok((name.into_owned(), document.parse(value)?)))
        .collect::<Result<_>>()
        .map(Input::Named)
}

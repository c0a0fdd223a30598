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
use crate::model::packed::Packed;
use crate::model::{Links, Signature, Value, names};
use crate::os::paths;

pub(super) const KEYS: [&str; 6] = ["$schema", "name", "note", "input", "expected", "output"];

/// One slip repeated down a generated file needs no more messages than this.
const MAX_ERRORS_PER_FILE: usize = 10;

/// A sample keeps this many items of each argument.
const SAMPLE_ITEMS: usize = 256;

/// A case whose values are packed. Decode one case at a time, since that takes ten times the memory.
#[derive(Clone, Debug)]
pub struct Case {
    pub id: String,
    pub name: Option<String>,
    /// Those of the arguments, where they are written by name.
    names: Option<Arc<[String]>>,
    arguments: Arc<[Packed]>,
    expected: Option<Packed>,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Stored { document: Arc<Document>, span: Range<usize> },
    Generator(Arc<Path>),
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
                named.sort_by_key(|(name, _)| place_among(params, name));
                named.into_iter().map(|(_, value)| value).collect()
            }
        }
    }

    /// How it is linked, where it is not simply the arguments of `function`.
    pub fn links_for(&self, function: &Signature, params: Option<&[String]>) -> Option<Links> {
        let own: Vec<String> = function.params.iter().map(|param| param.name.clone()).collect();
        let has_own = self.names().is_some_and(|given| {
            given.iter().all(|name| own.iter().any(|own| names::same(own, name)))
        });
        let names = params.map(<[String]>::to_vec).or_else(|| self.names());
        let names = names.filter(|names| names.len() == self.len());
        let values = self.in_order_for(params.or(has_own.then_some(&own)));
        Links::infer(function, &names.unwrap_or_else(|| vec![String::new(); self.len()]), &values)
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

fn place_among(params: Option<&[String]>, name: &str) -> Option<usize> {
    params?.iter().position(|param| names::same(param, name))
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
    pub fn generated(
        id: String,
        arguments: Arc<[Packed]>,
        expected: Option<Packed>,
        generator: &Arc<Path>,
    ) -> Self {
        let origin = Origin::Generator(Arc::clone(generator));
        Self { id, name: None, names: None, arguments, expected, origin }
    }

    pub fn is_generated(&self) -> bool {
        matches!(self.origin, Origin::Generator(_))
    }

    pub fn file(&self) -> &Path {
        match &self.origin {
            Origin::Stored { document, .. } => &document.path,
            Origin::Generator(path) => path,
        }
    }

    pub fn input(&self) -> Input {
        self.input_of(self.arguments.iter().map(Packed::value))
    }

    /// The start of each argument: enough to choose an entry, and the methods of a design problem.
    pub fn sample(&self) -> Input {
        let len = match &*self.arguments {
            [calls, arguments] if matches!(arguments.start(1).at(&[0]), Some(Value::List(_))) => {
                calls.len_with_every_text().max(SAMPLE_ITEMS)
            }
            _ => SAMPLE_ITEMS,
        };
        self.input_of(self.arguments.iter().map(|argument| argument.start(len)))
    }

    /// The input with nulls for its values.
    pub fn outline(&self) -> Input {
        self.input_of(self.arguments.iter().map(|_| Value::Null))
    }

    fn input_of(&self, values: impl Iterator<Item = Value>) -> Input {
        match &self.names {
            Some(names) => Input::Named(names.iter().cloned().zip(values).collect()),
            None => Input::Ordered(values.collect()),
        }
    }

    pub fn names(&self) -> Option<&[String]> {
        self.names.as_deref()
    }

    /// As they are written.
    pub fn arguments(&self) -> &[Packed] {
        &self.arguments
    }

    /// As [`Input::in_order_for`].
    pub fn arguments_for(&self, params: Option<&[String]>) -> Vec<&Packed> {
        let mut arguments: Vec<_> = self.arguments.iter().enumerate().collect();
        arguments.sort_by_key(|(at, _)| place_among(params, &self.names()?[*at]));
        arguments.into_iter().map(|(_, argument)| argument).collect()
    }

    /// The bytes that the input takes.
    pub fn size(&self) -> usize {
        self.arguments.iter().map(|argument| argument.bytes().len()).sum()
    }

    pub fn expected(&self) -> Option<Arc<Value>> {
        self.expected.as_ref().map(|expected| Arc::new(expected.value()))
    }

    pub fn packed_expected(&self) -> Option<&Packed> {
        self.expected.as_ref()
    }

    pub fn set_expected(&mut self, expected: Packed) {
        self.expected = Some(expected);
    }

    /// The remark that a stored case may have, if that is a string.
    pub fn note(&self) -> Option<String> {
        let Origin::Stored { document, span } = &self.origin else { return None };
        let [_, _, note, ..] = document.fields(&document.text[span.clone()], KEYS).ok()?;
        document.parse(note?).ok()
    }

    /// An error at the line and column of `part`, or for a generated case, in its generator.
    pub fn error(&self, part: Part, message: impl Into<String>) -> Error {
        let Origin::Stored { document, span } = &self.origin else {
            return Error::input(format!("{}: {}", self.id, message.into())).in_file(self.file());
        };
        let whole = &document.text[span.clone()];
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
    let name = name.map(|name| document.setting(name, "name", "a string")).transpose()?.flatten();
    let (names, arguments) = read_input(document, input)?;
    Ok(Case {
        id,
        name,
        names: names.map(Arc::from),
        arguments: arguments.into(),
        expected: expected.map(|expected| document.parse(expected)).transpose()?,
        origin: Origin::Stored { document: Arc::clone(document), span: start..start + part.len() },
    })
}

fn read_input(document: &Document, part: &str) -> Result<(Option<Vec<String>>, Vec<Packed>)> {
    if part.starts_with('[') {
        return Ok((None, document.parse(part)?));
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
    let arguments =
        members.iter().map(|(_, value)| document.parse(value)).collect::<Result<_>>()?;
    Ok((Some(members.into_iter().map(|(name, _)| name.into_owned()).collect()), arguments))
}

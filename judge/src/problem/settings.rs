//! Reads `problem.json`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::Compare;
use super::constraints::{self, Generate};
use super::document::Document;
use super::listing::{Difficulty, Listing};
use super::origin::{self, Origin};
use super::stated::Stated;
use super::verification::{self, Verification};
use crate::error::Result;
use crate::model::{Limits, Param, Signature, Type, names, spelling};

pub(super) const KEYS: [&str; 30] = [
    "$schema",
    "extends",
    "title",
    "number",
    "difficulty",
    "topic",
    "lists",
    "order",
    "function",
    "class",
    "params",
    "signature",
    "constraints",
    "unread_constraints",
    "compare",
    "several_answers",
    "tolerance",
    "answer",
    "mutates",
    "checker",
    "adapter",
    "time_limit_ms",
    "memory_limit_mb",
    "solutions",
    "second_solutions",
    "generated",
    "generate",
    "validator",
    "rejected",
    "unreached",
];

/// What `problem.json` says. Paths lead from the working folder.
#[derive(Clone, Debug)]
pub struct Settings {
    pub origin: Origin,
    pub title: Option<String>,
    pub listing: Listing,
    pub entry: Option<EntryName>,
    /// The names of a case's arguments.
    pub params: Option<Vec<String>>,
    pub signature: Option<Signature>,
    pub constraints: Stated,
    pub compare: Compare,
    pub states_compare: bool,
    /// The words in which the statement allows other answers than the stored ones.
    pub several_answers: Option<String>,
    pub tolerance: f64,
    /// The function returns k, and the answer is the first k items of its mutable argument.
    pub answer_is_prefix: bool,
    pub mutates: Option<String>,
    pub checker: Option<PathBuf>,
    /// At most one for each language.
    pub adapters: Vec<PathBuf>,
    pub limits: Limits,
    /// The first is the reference.
    pub solutions: Vec<PathBuf>,
    pub generate: Generate,
    /// The file that defines the generated cases.
    pub generated: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub verification: Verification,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryName {
    Function(String),
    Class(String),
}

impl EntryName {
    pub fn as_str(&self) -> &str {
        let (Self::Function(name) | Self::Class(name)) = self;
        name
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            origin: Origin::Own,
            title: None,
            listing: Listing::default(),
            entry: None,
            params: None,
            signature: None,
            constraints: Stated::default(),
            compare: Compare::Exact,
            states_compare: false,
            several_answers: None,
            tolerance: 1e-5,
            answer_is_prefix: false,
            mutates: None,
            checker: None,
            adapters: Vec::new(),
            limits: Limits::default(),
            solutions: Vec::new(),
            generate: Generate::Params(Vec::new()),
            generated: None,
            validator: None,
            verification: Verification::default(),
        }
    }
}

impl Settings {
    pub fn states_types(&self) -> bool {
        self.signature.is_some()
    }

    /// Whether the answer of a function that returns this is in one of its arguments.
    pub fn answers_in_argument(&self, returns: &Type) -> bool {
        self.answer_is_prefix || self.mutates.is_some() || *returns == Type::Unit
    }

    /// The argument that holds the answer, as far as the `signature` tells. It knows better than
    /// a C++ submission, which takes most vectors by reference.
    pub fn declared_answer_argument(&self) -> Option<usize> {
        let declared = self.signature.as_ref().filter(|declared| {
            self.adapters.is_empty() && self.answers_in_argument(&declared.returns)
        })?;
        match &self.mutates {
            Some(name) => declared.params.iter().position(|param| names::same(&param.name, name)),
            None => declared.params.iter().position(Param::is_changeable),
        }
    }

    pub(super) fn read(path: &Path) -> Result<Self> {
        Self::from_document(&origin::with_base(Document::read(path)?)?)
    }

    pub(super) fn from_document(document: &Document) -> Result<Self> {
        let fields = document.inherited_fields(KEYS)?;
        let reader = Reader { document, fields };
        let usual = Self::default();
        let mut settings = Self {
            origin: Origin::of(document),
            title: reader.get("title", "a string")?,
            listing: reader.listing()?,
            entry: None,
            params: reader.check(
                "params",
                "an array of different names",
                |params: &Vec<String>| {
                    params
                        .iter()
                        .map(|name| names::fold(name))
                        .collect::<std::collections::HashSet<_>>()
                        .len()
                        == params.len()
                },
            )?,
            signature: reader.signature()?,
            constraints: Stated::read(
                document,
                reader.part("constraints"),
                reader.part("unread_constraints"),
            )?,
            compare: reader.compare()?,
            states_compare: reader.part("compare").is_some(),
            several_answers: reader.get("several_answers", "a string")?,
            tolerance: reader
                .check("tolerance", "a number from 0 to 0.5", |tolerance| {
                    (0.0..=0.5).contains(tolerance)
                })?
                .unwrap_or(usual.tolerance),
            answer_is_prefix: reader
                .check("answer", "\"prefix\"", |answer: &String| names::same(answer, "prefix"))?
                .is_some(),
            mutates: reader.get("mutates", "a parameter's name")?,
            checker: reader.file("checker")?,
            adapters: reader.paths("adapter", existing_path)?,
            limits: Limits {
                time: reader
                    .limit("time_limit_ms", Limits::MAX_TIME_MS)?
                    .map_or(usual.limits.time, Duration::from_millis),
                memory_mb: reader
                    .limit("memory_limit_mb", Limits::MAX_MEMORY_MB)?
                    .unwrap_or(usual.limits.memory_mb),
                ..usual.limits
            },
            // A copy of the cases without their solutions can still judge a submission.
            solutions: reader.solutions()?,
            generate: reader
                .part("generate")
                .map_or(Ok(usual.generate), |part| constraints::read(document, part))?,
            generated: reader.file("generated")?,
            validator: reader.file("validator")?,
            verification: reader.verification()?,
        };
        settings.entry = reader.entry(settings.signature.as_ref())?;
        // With an adapter, a case's arguments are the adapter's and not the signature's.
        if let Some(signature) =
            settings.signature.as_ref().filter(|_| settings.adapters.is_empty())
        {
            let params = settings.params.get_or_insert_with(|| {
                signature.params.iter().map(|param| param.name.clone()).collect()
            });
            if params.len() != signature.params.len() {
                return reader.refuse("params", "`params` and `signature` differ in their number of parameters; remove `params`");
            }
        }
        Ok(settings)
    }
}

struct Reader<'a> {
    document: &'a Document,
    fields: [Option<&'a str>; KEYS.len()],
}

impl<'a> Reader<'a> {
    fn part(&self, key: &str) -> Option<&'a str> {
        self.fields[KEYS.iter().position(|known| *known == key)?].filter(|part| *part != "null")
    }

    fn refuse<T>(&self, key: &str, message: impl Into<String>) -> Result<T> {
        Err(self.document.error(self.part(key).unwrap_or(&self.document.text), message))
    }

    fn get<T: Deserialize<'a>>(&self, key: &str, wanted: &str) -> Result<Option<T>> {
        self.check(key, wanted, |_| true)
    }

    fn check<T: Deserialize<'a>>(
        &self,
        key: &str,
        wanted: &str,
        is_valid: impl Fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let read = |part| {
            Some(self.document.setting(part, key, wanted)?)
                .filter(&is_valid)
                .ok_or_else(|| self.document.unwanted(part, key, wanted))
        };
        self.part(key).map(read).transpose()
    }

    fn limit(&self, key: &str, max: u64) -> Result<Option<u64>> {
        let is_valid = |limit: &f64| limit.fract() == 0.0 && (1.0..=max as f64).contains(limit);
        Ok(self
            .check(key, &format!("a whole number from 1 to {max}"), is_valid)?
            .map(|limit| limit as u64))
    }

    fn listing(&self) -> Result<Listing> {
        let counted = |key| self.check(key, "a whole number from 1", |number| *number > 0);
        let difficulty =
            self.check("difficulty", "\"easy\", \"medium\" or \"hard\"", |name: &String| {
                Difficulty::named(name).is_some()
            })?;
        Ok(Listing {
            number: counted("number")?,
            difficulty: difficulty.and_then(|name| Difficulty::named(&name)),
            topic: self.get("topic", "a string")?,
            lists: self.get("lists", "an array of the lists' names")?.unwrap_or_default(),
            order: counted("order")?,
        })
    }

    /// An extension's own come after the built-in reference, which answers the generated cases.
    fn solutions(&self) -> Result<Vec<PathBuf>> {
        let mut solutions = self.paths("solutions", path)?;
        let Some(base) = self.document.base.as_deref() else { return Ok(solutions) };
        let inherited = Reader { document: base, fields: base.inherited_fields(KEYS)? };
        let inherited = inherited.paths("solutions", path)?;
        solutions.retain(|solution| !inherited.contains(solution));
        Ok(inherited.into_iter().take(1).chain(solutions).collect())
    }

    fn verification(&self) -> Result<Verification> {
        let document = self.document;
        let rejected = self.part("rejected").map(|it| verification::read_rejected(document, it));
        let unreached = self.part("unreached").map(|it| verification::read_unreached(document, it));
        Ok(Verification {
            second_solutions: self.paths("second_solutions", path)?,
            rejected: rejected.transpose()?.unwrap_or_default(),
            unreached: unreached.transpose()?.unwrap_or_default(),
        })
    }

    fn file(&self, key: &str) -> Result<Option<PathBuf>> {
        self.part(key).map(|part| existing_path(self.document, part, key)).transpose()
    }

    /// One path, or an array of them.
    fn paths(
        &self,
        key: &str,
        read: fn(&Document, &str, &str) -> Result<PathBuf>,
    ) -> Result<Vec<PathBuf>> {
        let parts = match self.part(key) {
            Some(part) if part.starts_with('[') => self.document.items(part)?,
            part => part.into_iter().collect(),
        };
        parts.into_iter().map(|part| read(self.document, part, key)).collect()
    }

    fn signature(&self) -> Result<Option<Signature>> {
        let Some(text) = self.get::<String>("signature", "a string")? else { return Ok(None) };
        let signature = spelling::parse_signature(&text).or_else(|cause| self.refuse("signature", format!("`signature` is not a Rust function such as \"fn add(a: i32, b: i32) -> i32\": {cause}")))?;
        Ok(Some(signature))
    }

    fn compare(&self) -> Result<Compare> {
        let has_checker = self.part("checker").is_some();
        let Some(name) = self.get::<String>("compare", "a string")? else {
            return if has_checker {
                self.refuse("checker", "`compare` must be stated beside a `checker`; add \"compare\": \"checker\" if the checker alone decides")
            } else {
                Ok(Compare::Exact)
            };
        };
        match Compare::ALL.into_iter().find(|compare| names::same(compare.name(), &name)) {
            Some(Compare::Checker) if !has_checker => self.refuse(
                "compare",
                "there is no `checker` to decide; add \"checker\": \"checker.rs\"",
            ),
            Some(compare) => Ok(compare),
            None => self.refuse(
                "compare",
                format!(
                    "`compare` cannot be `{name}`; {}",
                    names::suggest(&name, Compare::ALL.map(Compare::name))
                ),
            ),
        }
    }

    fn entry(&self, signature: Option<&Signature>) -> Result<Option<EntryName>> {
        let function: Option<String> = self.get("function", "a function's name")?;
        match (function, signature, self.get("class", "a class's name")?) {
            (None, None, class) => Ok(class.map(EntryName::Class)),
            (_, _, Some(_)) => self.refuse(
                "class",
                "a problem has a `class`, or a `function` or `signature`; remove one of them",
            ),
            (Some(function), Some(signature), _) if !names::same(&function, &signature.name) => {
                self.refuse(
                    "function",
                    "`function` and `signature` name different functions; remove `function`",
                )
            }
            (_, Some(signature), _) => Ok(Some(EntryName::Function(signature.name.clone()))),
            (function, None, _) => Ok(function.map(EntryName::Function)),
        }
    }
}

/// The path that `part` gives, relative to the document.
fn path(document: &Document, part: &str, key: &str) -> Result<PathBuf> {
    match document.setting::<String>(part, key, "a path in a string")? {
        written if written.is_empty() => Err(document.unwanted(part, key, "a path")),
        written => Ok(beside(document, part, &written)),
    }
}

/// The path that is `written` in the file that holds `part`.
pub(super) fn beside(document: &Document, part: &str, written: &str) -> PathBuf {
    document.owner(part).path.with_file_name(written.replace('\\', "/"))
}

pub(super) fn existing_path(document: &Document, part: &str, key: &str) -> Result<PathBuf> {
    Some(path(document, part, key)?)
        .filter(|path| !document.is_on_disk || path.exists())
        .ok_or_else(|| {
            document.error(
                part,
                format!(
                    "`{key}` names {part}, which does not exist; paths are relative to this file"
                ),
            )
        })
}

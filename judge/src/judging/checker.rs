//! Asks a problem's checker about an answer.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Task, checker_entry, reasons};
use crate::build::{BuildContext, Cache, Key};
use crate::error::{Error, Result};
use crate::language::{self, helpers};
use crate::model::fit::{Misfit, fit, subscripts};
use crate::model::wire::{self, Token};
use crate::model::{Limits, Type, Value, names, nodes};
use crate::problem::Problem;
use crate::run::{Ending, Runner};

/// Wide enough that only a fault in a problem's own program can break them.
pub const HELPER_LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory_mb: 4096, sanitize: false, ..Limits::USUAL };

/// From here on, a check takes longer than a look into the cache.
const LARGE_REQUEST_BYTES: usize = 32 << 10;

pub struct Checker {
    path: PathBuf,
    cache: &'static Cache,
    runner: Runner,
    types: Vec<Type>,
    form: Form,
}

/// How a checker is written.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// As a free function in Rust, which returns a `Result`.
    Helper { takes_expected: bool },
    /// As a submission in any language, whose entry returns its objection or an empty string.
    Entry,
}

impl Checker {
    pub fn build(context: &BuildContext, path: &Path, problem: &Problem) -> Result<Self> {
        let (program, types, form) =
            match helpers::build_checker(context, path, problem.settings.node)? {
                Some(helpers::Checker { program, types, takes_expected }) => {
                    (program, types, Form::Helper { takes_expected })
                }
                None => {
                    let program =
                        checker_entry::build(context, &*language::open(path, context)?, problem)?;
                    let params = program.shape.methods().iter().flat_map(|check| &check.params);
                    let types = params.map(|param| param.kind.clone()).collect();
                    (program, types, Form::Entry)
                }
            };
        let runner = Runner::new(context, program, HELPER_LIMITS);
        Ok(Self { path: path.to_owned(), cache: context.cache, runner, types, form })
    }

    pub fn warm_up(&mut self) -> Result<()> {
        self.runner.warm_up()
    }

    /// The checker's objection, if it has one.
    pub fn check(
        &mut self,
        task: &Task,
        answer: &Value,
        expected: Option<&Value>,
    ) -> Result<Option<String>> {
        let refuse = |message: String| Error::input(message).in_file(&self.path);
        let (argument_types, rest) =
            self.types.split_at(task.arguments.len().min(self.types.len()));
        let (is_complete, last) = match self.form {
            Form::Helper { takes_expected } => {
                (rest.len() == 1 + usize::from(takes_expected), "`expected: Option<T>`")
            }
            Form::Entry => (matches!(rest.len(), 1 | 2), "the expected one"),
        };
        if !is_complete {
            return Err(refuse(format!(
                "`check` must take the problem's {}, then the answer, then optionally {last}",
                names::count(task.arguments.len(), "argument")
            )));
        }
        let rest: Vec<Type> = rest.iter().map(Type::as_answer).collect();
        let (mut request, is_entry) = (Vec::new(), self.form == Form::Entry);
        if is_entry {
            // No argument is wanted back after the call.
            wire::write_token(&mut request, Token::Null);
        }
        let is_design = matches!(task.answer_type, Type::Results(_));
        let mut put = |name: &str, value: &Value, kind: &Type| {
            let texts =
                (is_entry && is_design).then(|| checker_entry::as_texts(value, kind)).flatten();
            put(&mut request, texts.as_ref().unwrap_or(value), kind).map_err(|misfit| {
                format!(
                    "`{name}{}` does not fit the checker: {}",
                    subscripts(&misfit.path),
                    misfit.reason
                )
            })
        };
        for (argument, kind) in task.arguments.iter().zip(argument_types) {
            put(&argument.name, &argument.value, kind).map_err(refuse)?;
        }
        if let Err(objection) = put("answer", answer, &rest[0]) {
            return Ok(Some(objection));
        }
        if let Some(kind) = rest.get(1) {
            // An entry's parameter cannot be absent, so the answer stands in where none is known.
            match expected.or(is_entry.then_some(answer)) {
                Some(expected) => put("expected", expected, kind),
                None => put("expected", &Value::Null, &Type::Unit),
            }
            .map_err(refuse)?;
        }
        self.recall_or_ask(&request)
    }

    /// A right solution gives the same large answers at every save, and each is checked only once.
    fn recall_or_ask(&mut self, request: &[u8]) -> Result<Option<String>> {
        // A program outside the cache is an interpreter, which says nothing of the checker's code.
        let (cache, program) = (self.cache, &self.runner.program().path);
        if request.len() < LARGE_REQUEST_BYTES || !cache.holds(program) {
            return self.ask(request);
        }
        let key = Key::new("passed").with_stamp(program).with(request);
        if cache.has(&key) {
            return Ok(None);
        }
        let objection = self.ask(request)?;
        if objection.is_none() {
            cache.entry(&key, |_| Ok(())).map_err(|failure| failure.into_error(Error::judge))?;
        }
        Ok(objection)
    }

    fn ask(&mut self, request: &[u8]) -> Result<Option<String>> {
        match self.runner.run(request)?.ending {
            Ending::Answered(finding) if self.form == Form::Entry => match &finding[..] {
                [Value::Str(text)] => Ok((!text.is_empty()).then(|| text.clone())),
                _ => Err(Error::input(
                    "`check` must return a string, which is empty for a right answer",
                )
                .in_file(&self.path)),
            },
            Ending::Answered(finding) => Ok(objection(&finding, "the checker rejects this answer")),
            ending => Err(Error::judge(format!(
                "the checker failed, so there is no verdict: {}",
                reasons::ending(&ending, HELPER_LIMITS, None).1
            ))
            .in_file(&self.path)),
        }
    }
}

/// Adds an argument to a request for a checker or a validator.
pub(super) fn put(request: &mut Vec<u8>, value: &Value, kind: &Type) -> Result<(), Misfit> {
    fit(value, kind).map(|value| nodes::write(request, &value, kind))
}

/// What a checker or a validator holds against what it was given. `if_silent` stands for an empty text.
pub(super) fn objection(finding: &[Value], if_silent: &str) -> Option<String> {
    let text = finding.first().and_then(Value::as_str).filter(|text| !text.is_empty());
    (finding != [Value::Null]).then(|| text.unwrap_or(if_silent).to_owned())
}

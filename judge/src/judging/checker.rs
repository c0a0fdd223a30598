//! Asks a problem's checker about an answer.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Task, reasons};
use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::language::helpers;
use crate::model::fit::{Misfit, fit, subscripts};
use crate::model::structure::Structure;
use crate::model::{Limits, Type, Value, names, nodes};
use crate::run::{Ending, Runner};

/// Wide enough that only a fault in a problem's own program can break them.
pub const HELPER_LIMITS: Limits =
    Limits { time: Duration::from_secs(10), memory_mb: 4096, sanitize: false, ..Limits::USUAL };

pub struct Checker {
    path: PathBuf,
    runner: Runner,
    types: Vec<Type>,
    takes_expected: bool,
}

impl Checker {
    pub fn build(
        context: &BuildContext,
        path: &Path,
        node: Option<&'static Structure>,
    ) -> Result<Self> {
        let helpers::Checker { program, types, takes_expected } =
            helpers::build_checker(context, path, node)?;
        Ok(Self {
            path: path.to_owned(),
            runner: Runner::new(context, program, HELPER_LIMITS).warmed_up()?,
            types,
            takes_expected,
        })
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
        if rest.len() != 1 + usize::from(self.takes_expected) {
            return Err(refuse(format!(
                "`check` must take the problem's {}, then the answer, then optionally `expected: \
                 Option<T>`",
                names::count(task.arguments.len(), "argument")
            )));
        }
        let rest: Vec<Type> = rest.iter().map(Type::as_answer).collect();
        let mut request = Vec::new();
        let mut put = |name: &str, value, kind| {
            put(&mut request, value, kind).map_err(|misfit| {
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
            put(
                "expected",
                expected.unwrap_or(&Value::Null),
                expected.map_or(&Type::Unit, |_| kind),
            )
            .map_err(refuse)?;
        }
        match self.runner.run(&request)?.ending {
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

//! A problem's reference solution, asked for the answers to inputs that have none.

use std::path::PathBuf;
use std::sync::Arc;

use super::{AnswerCheck, Harness, Interface};
use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::language;
use crate::model::fit::{Misfit, fit};
use crate::model::{Limits, Value};
use crate::problem::{Input, Problem};

const SHOWN_WIDTH: usize = 60;

pub struct Reference {
    pub path: PathBuf,
    harness: Harness,
}

impl Reference {
    /// `None` for a problem with no reference. The rest is as for [`Harness::prepare`].
    pub fn prepare(
        context: &BuildContext,
        problem: &Problem,
        limits: Limits,
        inputs: &[&Input],
        locate: &dyn Fn(usize, Misfit) -> Error,
    ) -> Result<Option<Self>> {
        let Some(path) = problem.settings.solutions.first() else { return Ok(None) };
        let reference = Arc::from(language::open_solution(path, problem, context)?);
        let harness = Harness::prepare(context, &reference, problem, limits, inputs, locate)
            .map_err(|failure| {
                failure.into_error(|diagnostics| {
                    let message =
                        format!("the reference solution does not compile:\n{diagnostics}");
                    Error::input(message).in_file(path)
                })
            })?;
        Ok(Some(Self { path: reference.path().to_owned(), harness }))
    }

    pub fn interface(&self) -> &Interface {
        &self.harness.interface
    }

    /// How the reference disagrees with an answer from elsewhere, if it does.
    pub fn disagreement(
        &mut self,
        check: &mut AnswerCheck,
        input: &Input,
        answer: &Value,
    ) -> Result<Option<String>> {
        let own = match self.answer(input)? {
            Ok(own) => Arc::new(own),
            Err(failure) => return Ok(Some(failure)),
        };
        let Ok(task) = self.interface().bind(input) else { return Ok(None) };
        let passes = match fit(answer, &task.answer_type) {
            Ok(answer) => check.decide_answer(&task, Some(&own), answer.into_owned())?.is_none(),
            Err(_) => false,
        };
        Ok((!passes).then(|| {
            format!("the reference {} gives {}", self.path.display(), own.abridged(SHOWN_WIDTH))
        }))
    }

    /// The answer, or a sentence that says why the reference has none.
    pub fn answer(&mut self, input: &Input) -> Result<Result<Value, String>> {
        let answer = match self.interface().bind(input) {
            Ok(task) => {
                let mut outcome = self.harness.run_alone(&task)?;
                AnswerCheck::answer(&self.harness, &task, &mut outcome)
                    .map_err(|failure| failure.reason)
            }
            Err(misfit) => Err(misfit.reason),
        };
        Ok(answer.map_err(|reason| {
            format!(
                "the reference {} fails on this input, which may be outside the problem's \
                 constraints: {}",
                self.path.display(),
                reason.lines().next().unwrap_or_default()
            )
        }))
    }
}

//! One input, run through a submission and held against whatever can tell right from wrong.

use std::path::PathBuf;
use std::sync::Arc;

use super::{
    AnswerCheck, CaseResult, Event, FailedCase, Harness, HintFinder, Judgement, Legality,
    Reference, Task, Warning, hints,
};
use crate::build::{BuildContext, NotBuilt};
use crate::error::{Blame, Error, Place, Result};
use crate::examples::Example;
use crate::language::Submission;
use crate::model::fit::{Misfit, fit, subscripts};
use crate::model::{Limits, Value, Verdict};
use crate::problem::Problem;
use crate::problem::store::Store;

const CASE_ID: &str = "input";

pub struct Single {
    pub context: BuildContext,
    pub submission: Arc<dyn Submission>,
    pub problem: Problem,
    pub has_problem: bool,
    pub limits: Limits,
    pub example: Example,
    pub origin: PathBuf,
}

/// What the answer should be, as far as anything says.
pub struct Standard {
    /// The output given with the input, else that of a case with the same input.
    pub expected: Option<Arc<Value>>,
    pub reference: Option<Arc<Value>>,
    /// Why the problem's reference has no answer.
    pub reference_failure: Option<String>,
}

/// A run that got as far as the submission's code.
pub struct Ran {
    pub problem: Option<String>,
    pub submission: PathBuf,
    pub task: Task,
    pub answer: Option<Value>,
    pub standard: Standard,
    pub case: CaseResult,
    /// Otherwise nothing could confirm the answer, which is therefore not Accepted.
    pub is_judged: bool,
    /// Why the input is not legal, if it is not.
    pub objection: Option<String>,
}

impl Single {
    /// `None` after a compile error.
    pub(super) fn prepare(&self, emit: &mut dyn FnMut(Event)) -> Result<Option<(Harness, Task)>> {
        let Self { context, submission, problem, example, .. } = self;
        let locate = |_, misfit| self.locate(misfit);
        let inputs = [&example.input];
        let prepared =
            Harness::prepare(context, submission, problem, self.limits, &inputs, &locate);
        let harness = match prepared {
            Ok(harness) => harness,
            Err(NotBuilt::Error(error)) => return Err(error),
            Err(NotBuilt::CompileError(diagnostics)) => {
                emit(Event::Judged(Judgement::compile_error(
                    self.name(),
                    submission.path(),
                    diagnostics,
                )));
                return Ok(None);
            }
        };
        let task = harness.interface.bind(&example.input).map_err(|misfit| self.locate(misfit))?;
        Ok(Some((harness, task)))
    }

    /// `None` after a compile error.
    pub fn run(&self, emit: &mut dyn FnMut(Event)) -> Result<Option<Ran>> {
        let Self { context, submission, problem, .. } = self;
        let Some((mut harness, task)) = self.prepare(emit)? else { return Ok(None) };
        let mut legality = Legality::new(context, problem, &harness.interface.constraints)?;
        let objection = legality.objection(&task.input())?.map(|misfit| misfit.reason);
        let standard = self.standard(&task)?;
        let expected = standard.expected.as_ref().or(standard.reference.as_ref());
        // An input that breaks the reference may be one that the checker was never meant to see.
        let can_decide = expected.is_some()
            || (problem.settings.checker.is_some() && standard.reference_failure.is_none());

        let mut outcome = harness.run_alone(&task)?;
        let (answer, failure) = match AnswerCheck::answer(&harness, &task, &mut outcome) {
            Ok(answer) if can_decide => {
                let mut answer_check = AnswerCheck::new(context, problem)?;
                (Some(answer.clone()), answer_check.decide_answer(&task, expected, answer)?)
            }
            Ok(answer) => (Some(answer), None),
            Err(failure) => (None, Some(*failure)),
        };
        let case = CaseResult::new(CASE_ID.into(), None, outcome, failure);
        let is_judged = can_decide || case.failure.is_some();
        if is_judged {
            let mut judgement = harness.judgement(self.name(), vec![case.clone()]);
            judgement.warnings.extend(objection.clone().map(Warning::new));
            emit(Event::Judged(judgement));
        }
        if let Some(failure) =
            case.failure.as_ref().filter(|_| case.verdict == Verdict::RuntimeError)
            && let Some(text) =
                HintFinder::default().of_crash(&harness, &FailedCase::new(failure, false))
        {
            emit(Event::Hint { case: 0, text });
        }
        if let Some(text) = hints::of_markers(&harness, case.verdict) {
            emit(Event::Hint { case: 0, text });
        }
        let (problem, submission) = (self.name().map(Into::into), submission.path().to_owned());
        Ok(Some(Ran { problem, submission, task, answer, standard, case, is_judged, objection }))
    }

    fn standard(&self, task: &Task) -> Result<Standard> {
        let Self { context, problem, example, .. } = self;
        let expected = match &example.output {
            Some(output) => Some(Arc::new(
                fit(&output.value, &task.answer_type)
                    .map_err(|Misfit { path, reason }| {
                        Error::input(format!("the output{}: {reason}", subscripts(&path)))
                            .at(Place::line(&self.origin, output.line))
                    })?
                    .into_owned(),
            )),
            None if self.has_problem => {
                Store::open(problem).find(&example.input).and_then(|case| case.expected.clone())
            }
            None => None,
        };
        let locate = |_, misfit| self.locate(misfit);
        let answer =
            match Reference::prepare(context, problem, self.limits, &[&example.input], &locate) {
                Ok(reference) => {
                    reference.map(|mut reference| reference.answer(&example.input)).transpose()?
                }
                Err(error) if error.blame == Blame::Input => {
                    Some(Err(format!("the reference cannot be run: {error}")))
                }
                Err(error) => return Err(error),
            };
        Ok(Standard {
            expected,
            reference_failure: answer.clone().and_then(Result::err),
            reference: answer.and_then(Result::ok).map(Arc::new),
        })
    }

    fn locate(&self, misfit: Misfit) -> Error {
        Error::input(misfit.reason).at(Place::line(&self.origin, self.example.line))
    }

    fn name(&self) -> Option<&str> {
        self.has_problem.then_some(&self.problem.name)
    }
}

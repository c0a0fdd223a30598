//! One input, run through a submission and held against whatever can tell right from wrong.

use std::path::PathBuf;
use std::sync::Arc;

use super::showing::{details, entry};
use crate::build::{BuildContext, NotBuilt};
use crate::commands::Errors;
use crate::commands::oracle::Oracle;
use crate::error::{Blame, Error, Place, Result};
use crate::examples::Example;
use crate::judging::{AnswerCheck, CaseResult, Event, Harness, Judgement, Task};
use crate::language::Submission;
use crate::model::fit::{Misfit, fit, subscripts};
use crate::model::{Limits, Value};
use crate::problem::Problem;
use crate::problem::store::Store;
use crate::report::{self, Line, Report, Tone};

const CASE_ID: &str = "input";
const INDENT: usize = 2;

pub struct Trial {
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

impl Trial {
    pub fn run(&self, report: &mut Report) -> Result<(), Errors> {
        let Self { context, submission, problem, example, .. } = self;
        let locate = |_, misfit| self.locate(misfit);
        let inputs = [&example.input];
        let prepared =
            Harness::prepare(context, submission, problem, self.limits, &inputs, &locate);
        let mut harness = match prepared {
            Ok(harness) => harness,
            Err(NotBuilt::Error(error)) => return Err(error.into()),
            Err(NotBuilt::CompileError(diagnostics)) => {
                report.event(Event::Judged(Judgement::compile_error(
                    self.name(),
                    submission.path(),
                    diagnostics,
                )));
                return Ok(());
            }
        };
        let task = harness.interface.bind(&example.input).map_err(|misfit| self.locate(misfit))?;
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
        report.attach("run", entry(&task, answer.as_ref(), &standard, &case));
        let details =
            details(&task, answer.as_ref(), &standard, &case, report.page().indented(INDENT));
        if can_decide || case.failure.is_some() {
            report.event(Event::Judged(harness.judgement(self.name(), vec![case])));
        } else {
            report.say(&[self.unjudged(&case)]);
        }
        report.say(&details.into_iter().map(|line| line.indented(INDENT)).collect::<Vec<_>>());
        Ok(())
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
            match Oracle::prepare(context, problem, self.limits, &[&example.input], &locate) {
                Ok(oracle) => oracle.map(|mut oracle| oracle.answer(&example.input)).transpose()?,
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

    /// The headline of an answer that nothing can confirm, and that is therefore not Accepted.
    fn unjudged(&self, case: &CaseResult) -> Line {
        let problem = self.has_problem.then(|| format!("  {}", self.problem.name));
        Line::new(Tone::Notice, "Not judged")
            .and(Tone::Strong, problem.unwrap_or_default())
            .and(Tone::Plain, format!("  {}  ", self.submission.path().display()))
            .and(Tone::Dim, report::cost(case.cpu, case.memory_kb))
    }
}

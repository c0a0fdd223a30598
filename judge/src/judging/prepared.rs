//! A job whose submission is built, and the run of its cases.

use std::mem;

use super::failure_budget::FailureBudget;
use super::whole_run::{self, RunClock};
use super::{
    AnswerCheck, CaseResult, Event, Execution, Harness, Job, Judgement, Stop, Task, Warning,
    bind_all, compiled, legality,
};
use crate::build::BuildContext;
use crate::error::{Blame, Errors, Result};
use crate::model::Verdict;
use crate::os;
use crate::problem::{Case, Helper, Settings};

pub struct PreparedJob<'a> {
    pub job: &'a Job,
    pub context: &'a BuildContext,
    pub cases: Vec<Case>,
    pub harness: Harness,
    pub answer_check: AnswerCheck,
    /// The task for each case, until the cases are run.
    pub tasks: Vec<Task>,
}

impl<'a> PreparedJob<'a> {
    /// `None` after a compile error, which has then been reported.
    pub fn new(
        context: &'a BuildContext,
        job: &'a Job,
        emit: &mut dyn FnMut(Event),
    ) -> Result<Option<Self>, Errors> {
        let problem = &job.problem;
        let build = || -> Result<_> {
            let cases = job.cases.load(context, problem)?;
            Ok((Harness::for_cases(context, &job.submission, problem, job.limits, &cases), cases))
        };
        let (built, answer_check) = os::beside(build, || AnswerCheck::new(context, problem));
        let (built, cases) = built?;
        let Some(harness) = compiled(built, Some(&problem.name), job.submission.path(), emit)?
        else {
            emit(Event::Advanced(cases.len()));
            return Ok(None);
        };
        let tasks = bind_all(&harness.interface, problem, &cases)?;
        let mut answer_check = answer_check?;
        answer_check.warm_up()?;
        Ok(Some(Self { job, context, cases, harness, answer_check, tasks }))
    }

    pub fn judge_cases(&mut self, emit: &mut dyn FnMut(Event)) -> Result<Judgement> {
        let Job { problem, cases, .. } = self.job;
        // Judging stored cases alone must not wait for the generator to be built.
        let asks_validator = !cases.generated_ids.is_empty()
            || problem.settings.validator != problem.settings.generated;
        let interface = &self.harness.interface;
        legality::check_cases(self.context, problem, interface, &cases.stored, asks_validator)?;
        let mut results = self.run_cases(emit)?;
        self.hold_to_total_time(&mut results)?;
        let mut judgement = self.harness.judgement(Some(&problem.name), results);
        judgement.warnings.extend(self.time_warnings(&judgement.cases));
        let unapplied = self.harness.interface.unapplied.iter();
        judgement.warnings.extend(
            unapplied.map(|error| Warning::new(format!("a constraint was not applied: {error}"))),
        );
        let lacks = match &problem.settings {
            Settings { checker: None, several_answers: Some(_), .. } => Some(Helper::Checker),
            settings => settings.reference().is_none().then_some(Helper::Reference),
        };
        let extension = self.job.submission.language().extensions()[0];
        judgement.lacks =
            lacks.map(|helper| Box::new((helper, helper.arguments(problem, extension))));
        Ok(judgement)
    }

    /// If the run is called off after a failure, the remaining cases count as skipped.
    fn run_cases(&mut self, emit: &mut dyn FnMut(Event)) -> Result<Vec<CaseResult>> {
        let (mut budget, mut has_failed) = (FailureBudget::new(self.harness.limits.time), false);
        let (mut clock, mut is_in_time) = (RunClock::new(self.harness.limits), true);
        let mut results = Vec::with_capacity(self.cases.len());
        for (execution, case) in self.harness.run(mem::take(&mut self.tasks)).zip(&self.cases) {
            let decided = execution.and_then(|Execution { task, outcome, answer }| {
                let failure = self.answer_check.decide_case(&task, case, answer)?;
                is_in_time = clock.charge(&task, outcome.cpu);
                let result = CaseResult::new(case.id.clone(), case.name.clone(), outcome, failure);
                Ok(whole_run::excused(result, case, &task))
            });
            let result = match decided {
                Err(error) if has_failed && error.blame == Blame::Cancelled => break,
                decided => decided?,
            };
            let goes_on = match self.job.stop {
                Stop::Never => true,
                _ if !is_in_time => false,
                // The later cases past the bounds would only break the limit again.
                _ if result.verdict == Verdict::Skipped => {
                    let mut later = self.cases[results.len()..].iter();
                    later.any(|case| self.job.problem.settings.is_timed(&case.id))
                }
                Stop::AtFailure => result.failure.as_ref().is_none_or(|it| it.is_undecided),
                Stop::WhenCostly => budget.charge(&result),
            };
            let is_wrong = result.failure.as_ref().is_some_and(|it| !it.is_undecided);
            if is_wrong && !mem::replace(&mut has_failed, true) && goes_on {
                emit(Event::FirstFailure(self.job.submission.path().into(), result.clone()));
            }
            results.push(result);
            emit(Event::Advanced(1));
            if !goes_on {
                break;
            }
        }
        emit(Event::Advanced(self.cases.len() - results.len()));
        results.extend(self.cases[results.len()..].iter().map(CaseResult::skipped));
        Ok(results)
    }
}

//! Judges submissions on a problem's cases.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::failure_budget::FailureBudget;
use super::hints::HintFinder;
use super::prepared::PreparedJob;
use super::trials::Tried;
use super::{CaseResult, Event, Interface, Trials, Warning, bind_all, generated};
use crate::build::BuildContext;
use crate::error::{Error, Errors, Result};
use crate::language::Submission;
use crate::model::{Limits, Verdict};
use crate::os::side_by_side;
use crate::problem::{Case, Digests, Problem};

/// Each hint costs a run or two, and the first few tell the story.
const MAX_HINTS: usize = 8;

/// One submission, on one problem's cases.
pub struct Job {
    pub submission: Arc<dyn Submission>,
    pub problem: Problem,
    pub cases: Arc<Cases>,
    pub limits: Limits,
    pub stop: Stop,
    pub trials: Trials,
    /// Nothing follows the verdict, such as a hint.
    pub is_verdict_only: bool,
    pub review: Option<Review>,
}

/// Looks further at an accepted submission, given its time on each case that it passed.
pub type Review = fn(&mut PreparedJob, &[Option<Duration>], &mut dyn FnMut(Event)) -> Result<()>;

/// The cases to judge, of which the generated ones have not been made yet.
#[derive(Default)]
pub struct Cases {
    pub stored: Vec<Case>,
    pub generated_ids: HashSet<String>,
    pub digests: Digests,
}

impl Cases {
    pub fn count(&self) -> usize {
        self.stored.len() + self.generated_ids.len()
    }

    /// The stored cases, and then the generated ones, the smallest first.
    pub(super) fn load(&self, context: &BuildContext, problem: &Problem) -> Result<Vec<Case>> {
        let (settings, mut cases) = (&problem.settings, self.stored.clone());
        let generator = settings.generated.as_ref().filter(|_| !self.generated_ids.is_empty());
        if let Some(generator) = generator {
            let all = generated::load(context, problem, generator, &self.digests)?;
            cases.extend(all.into_iter().filter(|case| self.generated_ids.contains(&case.id)));
        }
        Ok(cases)
    }
}

/// When the rest of a submission's cases are skipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    AtFailure,
    /// Once the failing cases have used up their [`FailureBudget`].
    WhenCostly,
    Never,
}

/// Runs up to `at_once` jobs side by side. Their events come in the order of the jobs.
pub fn run_jobs(context: &BuildContext, jobs: &[Job], at_once: usize, emit: &mut dyn FnMut(Event)) {
    super::prebuild::run(context, jobs, at_once, emit);
    emit(Event::Planned(jobs.iter().map(|job| job.cases.count()).sum()));
    let run = |job: &Job, emit: &mut dyn FnMut(Event)| {
        if let Err(Errors(errors)) = job.run(context, emit) {
            errors.into_iter().map(Event::Error).for_each(emit);
        }
    };
    side_by_side(jobs, at_once, run, emit);
}

/// Checks the cases against the problem's `signature`, which needs no submission.
pub fn check_files(problem: &Problem, cases: &[Case]) -> Result<(), Vec<Error>> {
    let Some(shape) = problem.settings.shape_of_cases() else { return Ok(()) };
    let sample = cases.first().map(Case::sample);
    let interface = Interface::for_input(
        shape.served(),
        shape.usage(),
        problem,
        sample.as_ref(),
        str::to_owned,
    );
    let interface = interface.map_err(|error| vec![error])?;
    bind_all(&interface, problem, cases).map(drop)
}

/// The interface that the problem's own files give, if they give one.
pub fn stated_interface(problem: &Problem) -> Result<Option<Interface>> {
    let shape = problem.settings.shape_of_cases().cloned();
    shape.map(|shape| Interface::new(shape, problem)).transpose()
}

impl Job {
    fn run(&self, context: &BuildContext, emit: &mut dyn FnMut(Event)) -> Result<(), Errors> {
        context.cancel.check()?;
        let Some(mut prepared) = PreparedJob::new(context, self, emit)? else {
            return Ok(check_files(&self.problem, &self.cases.stored)?);
        };
        let mut judgement = prepared.judge_cases(emit)?;
        let may_be_right = judgement.verdict() == Verdict::Accepted || judgement.is_undecided();
        let tries = may_be_right && self.trials != Trials::Off;
        let (mut tried, unread) = (None, &self.problem.settings.constraints.unread);
        if tries && self.trials != Trials::Warning {
            let failed = &mut tried.insert(prepared.try_inputs()?).failed;
            let mut failed = failed.take_if(|it| self.trials == Trials::Strict || !it.had_history);
            if let Some(failed) = &mut failed {
                failed.hints.extend(unread.iter().map(|line| Warning::caveat(line)));
            }
            judgement.cases.extend(failed);
        }
        let cases = judgement.cases.iter().take(prepared.cases.len()).enumerate();
        let failed =
            cases.filter(|(_, case)| case.failure.as_ref().is_some_and(|it| !it.is_undecided));
        let failed: Vec<_> = failed.map(|(at, case)| (at, case.clone())).take(MAX_HINTS).collect();
        let review = self.review.filter(|_| judgement.verdict() == Verdict::Accepted);
        let time = |case: &CaseResult| (case.verdict == Verdict::Accepted).then_some(case.cpu);
        let times: Vec<_> = judgement.cases.iter().map(time).collect();
        emit(Event::Judged(judgement));
        context.cancel.check()?;
        if self.is_verdict_only {
            return Ok(());
        }
        if tries {
            let Tried { passed, compared, failed, notes, .. } =
                tried.map_or_else(|| prepared.try_inputs(), Ok)?;
            let agreed = if self.problem.is_shipped() || failed.is_some() { 0 } else { compared };
            emit(Event::Tried { passed, agreed });
            notes
                .into_iter()
                .chain(failed.map(|failed| Warning::of_trial(failed, unread)))
                .map(Event::Warning)
                .for_each(&mut *emit);
        } else {
            explain(&mut prepared, &failed, emit);
        }
        Ok(review.map_or(Ok(()), |review| review(&mut prepared, &times, emit))?)
    }
}

/// Looks again at the failed cases, each of which comes with its index. The verdict is out by now,
/// so what cannot be found is simply left out.
fn explain(job: &mut PreparedJob, failed: &[(usize, CaseResult)], emit: &mut dyn FnMut(Event)) {
    let (mut finder, mut budget) =
        (HintFinder::default(), FailureBudget::new(job.harness.limits.time));
    for (nth, (case, result)) in failed.iter().enumerate() {
        // A second look costs as much again, so past the budget only the first failure gets one.
        if budget.charge(result) || nth == 0 {
            for text in finder.hints(&mut job.harness, &mut job.answer_check, result) {
                emit(Event::Hint { case: *case, text });
            }
        }
    }
    if let Some((_, first)) = failed.first()
        && let Ok(Some(smaller)) = job.smaller_failure(first)
    {
        emit(Event::Smaller(smaller));
    }
}

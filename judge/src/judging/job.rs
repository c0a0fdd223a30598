//! Judges submissions on a problem's cases.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::hints::{self, FailedCase, HintFinder};
use super::{
    AnswerCheck, CaseResult, Event, Harness, Interface, Judgement, Task, Trials, Warning, bind_all,
    generated, legality, trials,
};
use crate::build::{BuildContext, NotBuilt};
use crate::error::{Error, Result};
use crate::language::Submission;
use crate::model::{Limits, Verdict};
use crate::os::side_by_side;
use crate::problem::{Case, Digests, Problem};
use crate::run::Ending;

/// An exception from this many calls deep is most likely endless recursion.
const DEEP_CRASH: usize = 1000;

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
}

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
    AtTimeOut,
    Never,
}

/// Looks for a smaller input that fails than a generated case, which got this verdict.
pub type Search = fn(&BuildContext, &Job, &Case, Verdict) -> Option<CaseResult>;

/// Runs up to `at_once` jobs side by side. Their events come in the order of the jobs.
pub fn run_jobs(
    context: &BuildContext,
    jobs: &[Job],
    at_once: usize,
    search: Search,
    emit: &mut dyn FnMut(Event),
) {
    emit(Event::Planned(jobs.iter().map(|job| job.cases.count()).sum()));
    let run = |job: &Job, emit: &mut dyn FnMut(Event)| {
        if let Err(errors) = job.run(context, search, emit) {
            errors.into_iter().map(Event::Error).for_each(emit);
        }
    };
    side_by_side(jobs, at_once, run, emit);
}

/// Checks the cases against the problem's `signature`, which needs no submission.
pub fn check_files(problem: &Problem, cases: &[Case]) -> Result<(), Vec<Error>> {
    let Some(shape) = problem.settings.shape_of_cases() else { return Ok(()) };
    let sample = cases.first().map(Case::sample);
    let interface = Interface::for_input(shape.served(), shape.usage(), problem, sample.as_ref());
    let interface = interface.map_err(|error| vec![error])?;
    bind_all(&interface, problem, cases).map(drop)
}

/// The interface that the problem's own files give, if they give one.
pub fn stated_interface(problem: &Problem) -> Result<Option<Interface>> {
    let shape = problem.settings.shape_of_cases().cloned();
    shape.map(|shape| Interface::new(shape, problem)).transpose()
}

/// What a second look at the failures needs.
pub(super) struct Aftermath {
    pub harness: Harness,
    answer_check: AnswerCheck,
    failed_cases: Vec<(usize, FailedCase)>,
    pub tried: trials::Tried,
}

impl Job {
    fn run(
        &self,
        context: &BuildContext,
        search: Search,
        emit: &mut dyn FnMut(Event),
    ) -> Result<(), Vec<Error>> {
        let (mut judgement, mut aftermath) = self.judge(context, emit)?;
        let is_tried = judgement.verdict() == Verdict::Accepted && trials::suit(&self.problem);
        let mut try_limits = |when: Trials| match &mut aftermath {
            Some(Aftermath { harness, tried, .. }) if is_tried && self.trials == when => {
                trials::run(context, &self.problem, harness, tried).map_err(|error| vec![error])
            }
            _ => Ok((None, Vec::new())),
        };
        let (failed, notes) = try_limits(Trials::Verdict)?;
        judgement.cases.extend(failed);
        judgement.warnings.extend(notes);
        let verdict = judgement.verdict();
        let first_failed =
            judgement.failures().next().and_then(|(_, failure)| failure.case.clone());
        emit(Event::Judged(judgement));
        if self.is_verdict_only {
            return Ok(());
        }
        let (failed, notes) = try_limits(Trials::Warning)?;
        for warning in notes.into_iter().chain(failed.map(Warning::of_trial)) {
            emit(Event::Warning(warning));
        }
        let Some(Aftermath { mut harness, mut answer_check, failed_cases, .. }) = aftermath else {
            return check_files(&self.problem, &self.cases.stored);
        };
        let mut finder = HintFinder::default();
        for (case, failed) in failed_cases {
            let found = finder.hint(&mut harness, &mut answer_check, &failed);
            for text in found.into_iter().chain(hints::of_markers(&harness, failed.verdict)) {
                emit(Event::Hint { case, text });
            }
        }
        if let Some(case) = first_failed.filter(Case::is_generated)
            && let Some(smaller) = search(context, self, &case, verdict)
        {
            emit(Event::Smaller(smaller));
        }
        Ok(())
    }

    /// A submission that does not compile has no aftermath.
    pub(super) fn judge(
        &self,
        context: &BuildContext,
        emit: &mut dyn FnMut(Event),
    ) -> Result<(Judgement, Option<Aftermath>), Vec<Error>> {
        let (problem, name) = (&self.problem, Some(self.problem.name.as_str()));
        let cases = self.cases.load(context, problem).map_err(|error| vec![error])?;
        let mut harness =
            match Harness::for_cases(context, &self.submission, problem, self.limits, &cases) {
                Ok(harness) => harness,
                Err(NotBuilt::Error(error)) => return Err(vec![error]),
                Err(NotBuilt::CompileError(diagnostics)) => {
                    emit(Event::Advanced(cases.len()));
                    let path = self.submission.path();
                    return Ok((Judgement::compile_error(name, path, diagnostics), None));
                }
            };
        let tasks = bind_all(&harness.interface, problem, &cases)?;
        // Judging stored cases alone must not wait for the generator to be built.
        let asks_validator = !self.cases.generated_ids.is_empty()
            || problem.settings.validator != problem.settings.generated;
        legality::check_cases(
            context,
            problem,
            &harness.interface,
            &self.cases.stored,
            asks_validator,
        )
        .map_err(|error| vec![error])?;
        let mut answer_check = AnswerCheck::new(context, problem).map_err(|error| vec![error])?;
        let tried = trials::Tried::by_cases(problem, &tasks);
        let (results, failed_cases) = self
            .run_cases(&mut harness, &mut answer_check, &cases, tasks, emit)
            .map_err(|error| vec![error])?;
        let mut judgement = harness.judgement(name, results);
        judgement.warnings.extend(
            harness
                .interface
                .unapplied
                .iter()
                .map(|error| Warning::new(format!("a constraint was not applied: {error}"))),
        );
        Ok((judgement, Some(Aftermath { harness, answer_check, failed_cases, tried })))
    }

    #[expect(clippy::type_complexity, reason = "the pair is taken apart at once")]
    fn run_cases(
        &self,
        harness: &mut Harness,
        answer_check: &mut AnswerCheck,
        cases: &[Case],
        tasks: Vec<Task>,
        emit: &mut dyn FnMut(Event),
    ) -> Result<(Vec<CaseResult>, Vec<(usize, FailedCase)>)> {
        let (mut results, mut failed_cases) = (Vec::with_capacity(tasks.len()), Vec::new());
        // Each task is dropped once it is decided, with whatever a checker had it decode.
        let mut pending = tasks.into_iter();
        let mut in_deep_crashes = Duration::ZERO;
        'cases: while results.len() < cases.len() {
            let outcomes = harness.run_some(pending.as_slice())?;
            emit(Event::Advanced(outcomes.len()));
            for (mut outcome, task) in outcomes.into_iter().zip(&mut pending) {
                let index = results.len();
                let case = &cases[index];
                let failure = answer_check.decide_case(harness, &task, case, &mut outcome)?;
                let verdict = failure.as_ref().map(|failure| failure.verdict);
                // A slow flood is allowed to run past the time limit, and each later case would too.
                let is_slow_flood = verdict == Some(Verdict::OutputLimitExceeded)
                    && outcome.cpu > harness.limits.time;
                // A virtual machine takes long to unwind endless recursion, case after case.
                if matches!(&outcome.ending, Ending::Crashed(crash) if crash.depth() >= DEEP_CRASH)
                {
                    in_deep_crashes += outcome.cpu;
                }
                let is_time_out = verdict == Some(Verdict::TimeLimitExceeded) || is_slow_flood;
                // A second look at a time-out takes the whole limit again, so only the first failure gets one.
                if let Some(failure) = failure
                    .as_ref()
                    .filter(|_| failed_cases.len() < if is_time_out { 1 } else { MAX_HINTS })
                {
                    failed_cases.push((index, FailedCase::new(failure, outcome.had_history)));
                }
                results.push(CaseResult::new(case.id.clone(), case.name.clone(), outcome, failure));
                if (self.stop == Stop::AtFailure && verdict.is_some())
                    || (self.stop == Stop::AtTimeOut
                        && (is_time_out || in_deep_crashes > harness.limits.time))
                {
                    break 'cases;
                }
            }
        }
        emit(Event::Advanced(cases.len() - results.len()));
        results.extend(cases[results.len()..].iter().map(CaseResult::skipped));
        Ok((results, failed_cases))
    }
}

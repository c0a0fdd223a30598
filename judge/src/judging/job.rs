//! Judges submissions on stored cases.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use super::hints::{FailedCase, HintFinder};
use super::{AnswerCheck, CaseResult, Event, Failure, Harness, Interface, Judgement, Task};
use crate::build::{BuildContext, NotBuilt};
use crate::error::{Error, Result};
use crate::language::Submission;
use crate::model::fit::{Misfit, fit, subscripts};
use crate::model::{Limits, Shape, Type, Verdict};
use crate::problem::{Case, Compare, Part, Problem};

/// Each hint costs a run or two, and the first few tell the story.
const MAX_HINTS: usize = 8;
/// One slip repeated over many cases needs no more messages than this.
const MAX_MISFITS: usize = 100;

/// One submission, on one problem's cases.
pub struct Job {
    pub submission: Arc<dyn Submission>,
    pub problem: Problem,
    pub cases: Arc<Vec<Case>>,
    pub limits: Limits,
    pub stop: Stop,
}

/// When the rest of a submission's cases are skipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    AtFailure,
    AtTimeOut,
    Never,
}

/// Runs up to `at_once` jobs side by side. Their events come in the order of the jobs.
pub fn run_jobs(context: &BuildContext, jobs: &[Job], at_once: usize, emit: &mut dyn FnMut(Event)) {
    emit(Event::Planned(jobs.iter().map(|job| job.cases.len()).sum()));
    let (senders, receivers): (Vec<_>, Vec<_>) = jobs.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(jobs.iter().zip(senders));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        for _ in 0..at_once.min(jobs.len()) {
            scope.spawn(|| {
                while let Some((job, events)) = next() {
                    // The receivers outlive this scope, so sending cannot fail.
                    let mut emit = |event| drop(events.send(event));
                    if let Err(errors) = job.run(context, &mut emit) {
                        errors.into_iter().map(Event::Error).for_each(emit);
                    }
                }
            });
        }
        receivers.iter().flatten().for_each(emit);
    });
}

/// Checks the cases against the problem's `signature`, which needs no submission.
pub fn check_files(problem: &Problem, cases: &[Case]) -> Result<(), Vec<Error>> {
    let Some(signature) =
        problem.settings.signature.as_ref().filter(|_| problem.settings.adapters.is_empty())
    else {
        return Ok(());
    };
    let interface =
        Interface::new(Shape::Function(signature.clone()), problem).map_err(|error| vec![error])?;
    bind_all(&interface, problem, cases).map(drop)
}

fn bind_all(
    interface: &Interface,
    problem: &Problem,
    cases: &[Case],
) -> Result<Vec<Task>, Vec<Error>> {
    let bind = |case: &Case| {
        let task = interface
            .bind(&case.input)
            .map_err(|misfit| case.error(Part::Input(&misfit.path), misfit.reason))?;
        // Without a signature, an expected answer of another type may be the submission's fault.
        // But whatever a design's methods return, there is one result per call.
        let kind = match &task.answer_type {
            _ if problem.settings.compare == Compare::Checker => None,
            Type::Results(results) => {
                Some(Cow::Owned(Type::Results(vec![Type::Any; results.len()])))
            }
            kind => problem.settings.signature.as_ref().map(|_| Cow::Borrowed(kind)),
        };
        if let (Some(expected), Some(kind)) = (&case.expected, kind) {
            fit(expected, &kind).map_err(|Misfit { path, reason }| {
                case.error(
                    Part::Expected(&path),
                    format!("`expected{}`: {reason}", subscripts(&path)),
                )
            })?;
        }
        Ok(task)
    };
    let mut tasks = Vec::with_capacity(cases.len());
    let errors: Vec<Error> = cases
        .iter()
        .filter_map(|case| bind(case).map(|task| tasks.push(task)).err())
        .take(MAX_MISFITS)
        .collect();
    if errors.is_empty() { Ok(tasks) } else { Err(errors) }
}

impl Job {
    fn run(&self, context: &BuildContext, emit: &mut dyn FnMut(Event)) -> Result<(), Vec<Error>> {
        let inputs: Vec<_> = self.cases.iter().map(|case| &*case.input).collect();
        let locate = |index: usize, misfit: Misfit| {
            self.cases[index].error(Part::Input(&misfit.path), misfit.reason)
        };
        let mut harness = match Harness::prepare(
            context,
            &self.submission,
            &self.problem,
            self.limits,
            &inputs,
            &locate,
        ) {
            Ok(harness) => harness,
            Err(NotBuilt::Error(error)) => return Err(vec![error]),
            Err(NotBuilt::CompileError(diagnostics)) => {
                emit(Event::Advanced(self.cases.len()));
                let (problem, path) = (Some(self.problem.name.as_str()), self.submission.path());
                emit(Event::Judged(Judgement::compile_error(problem, path, diagnostics)));
                return check_files(&self.problem, &self.cases);
            }
        };
        let tasks = bind_all(&harness.interface, &self.problem, &self.cases)?;
        let mut answer_check =
            AnswerCheck::new(context, &self.problem).map_err(|error| vec![error])?;
        let (results, failed_cases) = self
            .run_cases(&mut harness, &mut answer_check, &tasks, emit)
            .map_err(|error| vec![error])?;
        emit(Event::Judged(harness.judgement(Some(&self.problem.name), results)));

        let mut finder = HintFinder::default();
        for (case, failed) in failed_cases {
            if let Some(text) = finder.hint(&mut harness, &mut answer_check, &failed) {
                emit(Event::Hint { case, text });
            }
        }
        Ok(())
    }

    #[expect(clippy::type_complexity, reason = "the pair is taken apart at once")]
    fn run_cases(
        &self,
        harness: &mut Harness,
        answer_check: &mut AnswerCheck,
        tasks: &[Task],
        emit: &mut dyn FnMut(Event),
    ) -> Result<(Vec<CaseResult>, Vec<(usize, FailedCase)>)> {
        let (mut results, mut failed_cases) = (Vec::with_capacity(tasks.len()), Vec::new());
        'cases: while results.len() < tasks.len() {
            let outcomes = harness.run_some(&tasks[results.len()..])?;
            emit(Event::Advanced(outcomes.len()));
            for mut outcome in outcomes {
                let index = results.len();
                let case = &self.cases[index];
                let failure = answer_check.decide(
                    harness,
                    &tasks[index],
                    case.expected.as_ref(),
                    &mut outcome,
                )?;
                let failure =
                    failure.map(|failure| Failure { case: Some(case.clone()), ..failure });
                let verdict = failure.as_ref().map(|failure| failure.verdict);
                // A slow flood is allowed to run past the time limit, and each later case would too.
                let is_slow_flood =
                    verdict == Some(Verdict::OutputLimitExceeded) && outcome.cpu > self.limits.time;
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
                    || (self.stop == Stop::AtTimeOut && is_time_out)
                {
                    break 'cases;
                }
            }
        }
        emit(Event::Advanced(tasks.len() - results.len()));
        results.extend(self.cases[results.len()..].iter().map(CaseResult::skipped));
        Ok((results, failed_cases))
    }
}

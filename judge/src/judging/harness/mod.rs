//! A submission that is built for a problem and ready to run.

mod building;

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::reruns::{self, Next, SharedHistory};
use super::{CaseResult, Failure, Interface, Judgement, Task, Warning, WarningKind, reasons};
use crate::build::{BuildContext, Built, Profile, Program};
use crate::error::{Error, Result};
use crate::language::{Order, Submission};
use crate::model::{Limits, Shape, Value, Verdict};
use crate::run::{Ending, Outcome, Runner, in_batches};
use crate::timing::rules;

const SLOW_WHEN_SANITIZED: &str = "LeetCode may time this out: it runs C++ under a sanitizer, and a case kept within the time limit here only without one";
const WITHOUT_SANITIZER: &str = "it broke a limit under the sanitizer, so it was judged without";
const WITHOUT_LEFTOVERS: &str = "memory that earlier cases left behind took this one over the limit, so it was judged in a new process";

/// What a call returned, or its failure to return an answer.
pub type Answer = Result<Value, Box<Failure>>;

/// One run of a task. Nothing has judged its answer yet.
pub struct Execution {
    pub task: Task,
    pub outcome: Outcome,
    pub answer: Answer,
}

pub struct Harness {
    pub interface: Interface,
    pub limits: Limits,
    context: BuildContext,
    submission: Arc<dyn Submission>,
    entry: Shape,
    adapter: Option<PathBuf>,
    runner: Runner,
    /// The build without a sanitizer, once a case has needed it.
    plain: Option<Runner>,
    history: SharedHistory,
    /// A timed case has run out of time under the sanitizer, and was judged without.
    was_slow_when_sanitized: bool,
    /// What the build and the runs so far had to say, with no repeats.
    warnings: Vec<String>,
}

impl Harness {
    /// The same build in a new process, with no more than `time` for a call.
    pub fn with_time_limit(&self, time: Duration) -> Self {
        self.with_limits(Limits { time: time.min(self.limits.time), ..self.limits })
    }

    /// The same build in a new process, with other limits on time.
    pub fn with_limits(&self, limits: Limits) -> Self {
        Self {
            interface: self.interface.clone(),
            limits,
            context: self.context.clone(),
            submission: Arc::clone(&self.submission),
            entry: self.entry.clone(),
            adapter: self.adapter.clone(),
            runner: Runner::new(&self.context, self.program().clone(), limits),
            plain: None,
            history: SharedHistory::default(),
            was_slow_when_sanitized: false,
            warnings: Vec::new(),
        }
    }

    pub fn submission(&self) -> &dyn Submission {
        self.submission.as_ref()
    }

    pub fn entry(&self) -> &Shape {
        &self.entry
    }

    pub fn program(&self) -> &Program {
        self.runner.program()
    }

    /// Runs the tasks in order, in one worker for as long as that lasts. A few may run ahead of the
    /// one that is asked for.
    pub fn run(&mut self, tasks: Vec<Task>) -> impl Iterator<Item = Result<Execution>> {
        let run_some = |tasks: &[Task]| {
            let outcomes = self.runner.run_some(tasks)?.into_iter().zip(tasks);
            let conclude = |(outcome, task)| {
                let mut outcome = self.settle(outcome, task)?;
                Ok((self.answer(task, &mut outcome), outcome))
            };
            outcomes.map(conclude).collect()
        };
        in_batches(tasks, run_some)
            .map(|ran| ran.map(|(task, (answer, outcome))| Execution { task, outcome, answer }))
    }

    /// Runs a task for its time and memory, and leaves its answer undecoded.
    pub fn measure(&mut self, task: &Task) -> Result<Outcome> {
        let outcome = self.runner.run(&task.request)?;
        self.settle(outcome, task)
    }

    /// Runs a task in a worker that has served no other.
    pub fn run_alone(&mut self, task: Task) -> Result<Execution> {
        let mut outcome = self.runner.run_alone(&task.request)?;
        self.note_warnings(&outcome);
        let is_overhead = reruns::may_be_overhead(&outcome.ending, self.limits, task.is_timed);
        if self.runner.program().is_sanitized && is_overhead {
            outcome = self.plain()?.run_alone(&task.request)?.remarking(WITHOUT_SANITIZER);
        } else {
            outcome = best_run(&self.runner, self.limits, &task, outcome)?;
        }
        Ok(Execution { answer: self.answer(&task, &mut outcome), task, outcome })
    }

    /// The judgement on these cases, with the warnings so far.
    pub fn judgement(&self, problem: Option<&str>, cases: Vec<CaseResult>) -> Judgement {
        let mut warnings: Vec<_> = self.warnings.iter().cloned().map(Warning::new).collect();
        if self.was_slow_when_sanitized {
            warnings.push(Warning::of_kind(WarningKind::MayTimeOut, SLOW_WHEN_SANITIZED.into()));
        }
        Judgement {
            warnings,
            limits: Some(self.limits),
            ..Judgement::of_cases(problem, self.submission.path(), cases)
        }
    }

    /// A runner for another build of the same submission.
    pub fn rebuilt(&self, profile: Profile) -> Built<Runner> {
        let program = self.submission.build(
            &self.context,
            Order {
                entry: &self.entry,
                adapter: self.adapter.as_deref(),
                profile,
                limits: self.limits,
            },
        )?;
        Ok(Runner::new(&self.context, program, self.limits))
    }

    /// Runs a task again where a limit may have been broken by something other than the task.
    fn settle(&mut self, mut outcome: Outcome, task: &Task) -> Result<Outcome> {
        self.note_warnings(&outcome);
        let (limits, mut deciding) = (self.limits, &mut self.runner);
        if deciding.program().is_sanitized {
            let is_overhead = reruns::may_be_overhead(&outcome.ending, limits, task.is_timed);
            match self.history.after_sanitized(&task.request, &outcome.ending, is_overhead) {
                Next::Keep => return Ok(outcome),
                Next::Restart => {
                    self.plain.iter_mut().for_each(Runner::restart);
                    return best_run(deciding, limits, task, outcome);
                }
                Next::RunPlain(earlier) => {
                    let was_slow =
                        task.is_timed && matches!(outcome.ending, Ending::TimedOut { .. });
                    outcome = self.plain()?.run_after(earlier, &task.request)?;
                    self.was_slow_when_sanitized |= was_slow && outcome.ending.has_returned();
                    if is_overhead && task.is_timed {
                        outcome = outcome.remarking(WITHOUT_SANITIZER);
                    }
                    self.history.after_plain(&outcome.ending);
                    deciding = self.plain()?;
                }
            }
        }
        if outcome.had_history && outcome.ending == (Ending::OutOfMemory { was_refused: false }) {
            let (earlier_kb, alone) = (deciding.earlier_kb(), deciding.run_alone(&task.request)?);
            if reruns::leftovers_explain(earlier_kb, alone.memory_kb, limits) {
                return Ok(alone.remarking(WITHOUT_LEFTOVERS));
            }
        }
        best_run(deciding, limits, task, outcome)
    }

    /// Takes the answer out of `outcome`.
    fn answer(&self, task: &Task, outcome: &mut Outcome) -> Answer {
        let failure = match &mut outcome.ending {
            Ending::Answered(values) => match self.interface.answer(task, mem::take(values)) {
                Ok(answer) => return Ok(answer),
                Err(reason) => Failure::new(Verdict::WrongAnswer, reason, task),
            },
            ending => {
                let (verdict, reason) = reasons::ending(ending, self.limits, Some(task));
                Failure { ending: Some(ending.clone()), ..Failure::new(verdict, reason, task) }
            }
        };
        Err(Box::new(failure))
    }

    fn note_warnings(&mut self, outcome: &Outcome) {
        for warning in &outcome.warnings {
            if !self.warnings.contains(warning) {
                self.warnings.push(warning.clone());
            }
        }
    }

    fn plain(&mut self) -> Result<&mut Runner> {
        let plain = match self.plain.take() {
            Some(plain) => plain,
            None => self.rebuilt(Profile::Plain).map_err(|failure| {
                failure.into_error(|diagnostics| {
                    Error::input(format!("this compiles only with the sanitizer:\n{diagnostics}"))
                        .in_file(self.submission.path())
                })
            })?,
        };
        Ok(self.plain.insert(plain))
    }
}

/// Measures a task again that ran out of time by little. The first run that is in time counts.
fn best_run(runner: &Runner, limits: Limits, task: &Task, first: Outcome) -> Result<Outcome> {
    if first.ending != (Ending::TimedOut { was_waiting: false }) {
        return Ok(first);
    }
    // Only a virtual machine has threads of its own, and those compile the code as it runs.
    let warms_up = !runner.program().overhead.cpu.is_zero();
    // A run that is late must leave the worker alive, and warm, for the next.
    let mut patient = runner.with_limits(limits.with_times_scaled(2.0));
    for _ in 0..rules::further_runs(first.cpu, limits.time, warms_up) {
        let again = patient.run(&task.request)?;
        if again.ending.has_returned() && again.cpu <= limits.time {
            return Ok(again);
        }
    }
    Ok(first)
}

//! Random inputs against a reference, and the smallest one that fails.

mod bounds;
mod comparison;
mod generator;
mod shrink;
mod values;

use std::sync::Arc;
use std::time::{Duration, Instant};

use self::comparison::{Comparison, Finding};
use self::generator::{Draw, Generator, Sample};
use crate::build::{BuildContext, Built, NotBuilt};
use crate::error::{Error, Result};
use crate::judging::{AnswerCheck, CaseResult, Event, Harness};
use crate::language::Submission;
use crate::model::fit::Misfit;
use crate::model::{Limits, Verdict};
use crate::problem::Calls;
use crate::problem::{Generate, Input, Problem};

/// A batch holds at most this many inputs, and about this many items in all.
const BATCH: u64 = 250;
const BATCH_ITEMS: usize = 100_000;
/// How long to look for a smaller failing input.
const SHRINK_TIME: Duration = Duration::from_secs(20);
/// A loop that never ends shows itself this soon, and waiting for the real limit at every step of
/// shrinking would take minutes.
const SHORT_TIME_LIMIT: Duration = Duration::from_millis(30);
/// Past this many time-outs of the reference, larger inputs would only waste more time.
const MAX_REFERENCE_TIME_OUTS: u64 = 5;

/// Each crash of the reference costs a new process, so a run that is mostly those ends after this many.
const MAX_UNUSABLE: u64 = 500;

pub struct Stress<'a> {
    pub context: &'a BuildContext,
    pub problem: &'a Problem,
    pub submission: &'a Arc<dyn Submission>,
    /// `None` where the problem's checker decides alone.
    pub reference: Option<&'a Arc<dyn Submission>>,
    pub limits: Limits,
    pub seed: u64,
    pub runs: u64,
}

#[derive(Default)]
pub struct Tally {
    pub passed: u64,
    /// Inputs on which the reference itself failed.
    pub unusable: u64,
    /// Why it failed on the first of them.
    pub reference_fault: Option<String>,
    /// It failed so often that the run ended early.
    pub has_given_up: bool,
    pub cpu: Duration,
    pub memory_kb: u64,
    /// The time spent on trying inputs, which leaves out building and shrinking.
    pub elapsed: Duration,
    pub failed: Option<Failed>,
}

pub struct Failed {
    pub result: CaseResult,
    /// It also fails in a new process, so a stored case would show it.
    pub fails_alone: bool,
}

impl Stress<'_> {
    pub fn run(&self, emit: &mut dyn FnMut(Event)) -> Built<Tally> {
        // A design problem's driver has only the methods that these call.
        let mut inputs: Vec<Input> =
            self.problem.readable_cases().0.into_iter().map(|case| case.sample()).collect();
        let (mut generator, mut comparison) = match &self.problem.settings.generate {
            Generate::File(path) => {
                let mut generator = Generator::from_file(self.context, path)?;
                let first = generator.draw(&[Draw::nth(self.seed, 0)])?.pop().flatten();
                if first.is_some_and(|sample| {
                    Calls::of(&sample.input).is_some_and(|calls| calls.class().is_some())
                }) {
                    let spread: Vec<Draw> =
                        (0..4 * BATCH).map(|run| Draw::nth(self.seed, run * 10)).collect();
                    inputs.extend(
                        generator.draw(&spread)?.into_iter().flatten().map(|sample| sample.input),
                    );
                }
                (generator, self.comparison(self.limits, &inputs)?)
            }
            Generate::Params(constraints) => {
                let comparison = self.comparison(self.limits, &inputs)?;
                (
                    Generator::from_signature(comparison.interface(), constraints, self.problem)?,
                    comparison,
                )
            }
        };

        emit(Event::Planned(self.runs as usize));
        let (start, mut tally) = (Instant::now(), Tally::default());
        let (mut found, mut first, mut batch) = (None, 0, 1);
        while first < self.runs {
            let draws: Vec<Draw> = (first..self.runs.min(first + batch))
                .map(|run| Draw::nth(self.seed, run))
                .collect();
            let samples: Vec<Sample> = generator.draw(&draws)?.into_iter().flatten().collect();
            let largest = samples.iter().map(Sample::size).max().unwrap_or(0);
            first += batch;
            batch = (2 * batch).min(BATCH).min(1 + (BATCH_ITEMS / (1 + largest)) as u64);
            found = comparison.first_failure(samples, &mut tally)?;
            emit(Event::Advanced(draws.len()));
            tally.has_given_up =
                comparison.has_given_up() || tally.unusable >= tally.passed.max(MAX_UNUSABLE);
            if found.is_some() || tally.has_given_up {
                break;
            }
        }
        tally.elapsed = start.elapsed();

        if let Some(mut finding) = found {
            if finding.fails_alone {
                finding = self.shrink(finding, &mut generator, &mut comparison, &inputs)?;
            }
            tally.failed = Some(comparison.explain(finding));
        } else if tally.passed == 0 {
            let error = match self.reference.zip(tally.reference_fault) {
                Some((reference, fault)) => Error::input(format!("the reference failed on each input ({fault}); mend it, or narrow `generate` in problem.json")).in_file(reference.path()),
                None => Error::input("no input could be made within the constraints; loosen `generate`").in_file(&self.problem.file()),
            };
            return Err(error.into());
        }
        Ok(tally)
    }

    fn shrink(
        &self,
        finding: Finding,
        generator: &mut Generator,
        comparison: &mut Comparison,
        inputs: &[Input],
    ) -> Built<Finding> {
        let deadline = Instant::now() + SHRINK_TIME;
        if finding.failure.verdict == Verdict::TimeLimitExceeded {
            let mut hasty = self.comparison(
                Limits {
                    time: SHORT_TIME_LIMIT.min(self.limits.time),
                    is_time_fixed: true,
                    ..self.limits
                },
                inputs,
            )?;
            let small = smallest(finding.clone(), generator, &mut hasty, deadline)?;
            // If this is only slow and not endless, it passes under the real limit.
            if let Some(confirmed) = comparison.failure_alone(small.sample)? {
                return Ok(confirmed);
            }
        }
        Ok(smallest(finding, generator, comparison, deadline)?)
    }

    fn comparison(&self, limits: Limits, inputs: &[Input]) -> Built<Comparison> {
        let inputs: Vec<&Input> = inputs.iter().collect();
        let locate = |_, misfit: Misfit| Error::input(misfit.reason).in_file(&self.problem.folder);
        let prepare = |submission, limits| {
            Harness::prepare(self.context, submission, self.problem, limits, &inputs, &locate)
        };
        let reference = self.reference.map(|reference| {
            let broken = |diagnostics| {
                Error::input(format!("the reference does not compile:\n{diagnostics}"))
                    .in_file(reference.path())
            };
            // A tight --time-limit is meant for the submission.
            let own = self.problem.settings.limits;
            let limits = Limits {
                time: own.time.max(self.limits.time),
                memory_mb: own.memory_mb.max(self.limits.memory_mb),
                is_time_fixed: false,
                is_memory_fixed: false,
                ..self.limits
            };
            prepare(reference, limits).map_err(|failure: NotBuilt| failure.into_error(broken))
        });
        let reference = reference.transpose()?;
        Ok(Comparison::new(
            prepare(self.submission, limits)?,
            reference,
            AnswerCheck::new(self.context, self.problem)?,
            self.problem,
        ))
    }
}

/// The simplest input found by the deadline that fails with the same verdict.
fn smallest(
    mut best: Finding,
    generator: &mut Generator,
    comparison: &mut Comparison,
    deadline: Instant,
) -> Result<Finding> {
    let choices = best.sample.choices.clone();
    shrink::shrink(choices, deadline, |candidate| {
        let sample = generator.draw(&[Draw::Replay(candidate.to_vec())])?.pop().flatten();
        let finding = match sample
            .filter(|sample| shrink::is_simpler(&sample.choices, &best.sample.choices))
        {
            Some(sample) if sample.input == best.sample.input => {
                Some(Finding { sample, ..best.clone() })
            }
            Some(sample) => comparison.first_failure(vec![sample], &mut Tally::default())?,
            None => None,
        };
        let kept = finding.filter(|finding| {
            finding.fails_alone && finding.failure.verdict == best.failure.verdict
        });
        Ok(kept.map(|finding| {
            best = finding;
            best.sample.choices.clone()
        }))
    })?;
    Ok(best)
}

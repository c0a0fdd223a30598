//! A brief search for a smaller input than a generated case on which a submission fails.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Stress;
use super::comparison::Finding;
use super::tally::Tally;
use crate::build::{BuildContext, Built};
use crate::generation::cut_down;
use crate::judging::{CaseResult, Drawn, Job, Source};
use crate::language::{self, Submission};
use crate::model::packed::Packed;
use crate::model::{Value, Verdict};
use crate::problem::Case;

const RUNS: u64 = 1000;
const SEED: u64 = 1;
const DRAWING_TIME: Duration = Duration::from_millis(500);
const CUTTING_TIME: Duration = Duration::from_millis(1500);
/// An input of this many bytes is a handful of numbers already.
const SMALL_ENOUGH: usize = 12;

/// The verdict is out by now, so where the search cannot be made there is simply no result.
pub fn smaller_failure(
    context: &BuildContext,
    job: &Job,
    case: &Case,
    verdict: Verdict,
) -> Option<CaseResult> {
    // A broken limit mostly needs a large input, and each try would take the whole limit.
    if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        || case.size() <= SMALL_ENOUGH
    {
        return None;
    }
    let (problem, path) = (&job.problem, job.problem.settings.solutions.first()?);
    let reference: Arc<dyn Submission> =
        language::open_solution(path, problem, context).ok()?.into();
    let stress = Stress {
        context,
        problem,
        submission: &job.submission,
        reference: Some(&reference),
        limits: job.limits,
        seed: SEED,
        runs: RUNS,
        mixes_large: false,
        time: Some(DRAWING_TIME),
    };
    let drawn =
        stress.run(&mut |_| {}).ok().and_then(|tally| tally.failed).filter(|it| it.fails_alone);
    let result = match drawn {
        Some(failed) => failed.result,
        None => stress.cut(case, verdict).ok()??,
    };
    let size = |value: &Value| Packed::of(value).bytes().len();
    let is_smaller = result.failure.as_ref()?.task.values().map(size).sum::<usize>() < case.size();
    is_smaller.then(|| CaseResult { id: "the smallest failing input found".into(), ..result })
}

impl Stress<'_> {
    /// What is left of `case` once all that its failure does not need is cut away.
    fn cut(&self, case: &Case, verdict: Verdict) -> Built<Option<CaseResult>> {
        // A cut could break a guarantee that is not known.
        if !self.problem.settings.constraints.is_whole() {
            return Ok(None);
        }
        let mut comparison = self.comparison(self.limits, &[case.sample()])?;
        let mut source = Source::at_limits(self.context, self.problem, comparison.interface())?;
        let mut best: Option<Finding> = None;
        let values = case.arguments().iter().map(Packed::value).collect();
        cut_down(values, Instant::now() + CUTTING_TIME, |values| -> Built<bool> {
            let fits = |it: &Drawn| comparison.interface().bind(&it.input).is_ok();
            let Some(drawn) = source.admit(values)?.filter(fits) else { return Ok(false) };
            let finding = comparison.first_failure(vec![drawn], &mut Tally::default())?;
            let kept = finding.filter(|it| it.fails_alone && it.failure.verdict == verdict);
            Ok(kept.map(|finding| best = Some(finding)).is_some())
        })?;
        Ok(best.map(|finding| comparison.explain(finding).result))
    }
}

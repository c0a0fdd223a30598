//! Looks into a failure after its verdict is out. Nothing here changes a verdict.

use std::sync::Arc;

use super::{AnswerCheck, Failure, Harness, Task};
use crate::build::Profile;
use crate::model::{Value, Verdict};
use crate::run::{Ending, Runner};

/// A failing case, as much of it as a second look needs.
pub struct FailedCase {
    task: Task,
    expected: Option<Arc<Value>>,
    verdict: Verdict,
    reason: String,
    has_place: bool,
    had_history: bool,
}

impl FailedCase {
    pub fn new(failure: &Failure, had_history: bool) -> Self {
        Self {
            task: failure.task.clone(),
            expected: failure.expected.clone(),
            verdict: failure.verdict,
            reason: failure.reason.clone(),
            has_place: failure.place.is_some(),
            had_history,
        }
    }
}

/// Where a hint cannot be had, for whatever reason, there is simply none.
#[derive(Default)]
pub struct HintFinder {
    checked: Option<Option<Runner>>,
}

impl HintFinder {
    pub fn hint(
        &mut self,
        harness: &mut Harness,
        answer_check: &mut AnswerCheck,
        failed: &FailedCase,
    ) -> Option<String> {
        leaked_state(harness, answer_check, failed).or_else(|| self.checked_crash(harness, failed))
    }

    /// What a build with overflow checks and line numbers makes of the case.
    fn checked_crash(&mut self, harness: &Harness, failed: &FailedCase) -> Option<String> {
        if !matches!(failed.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            || !harness.submission().language().has_checked_profile()
        {
            return None;
        }
        let checked =
            self.checked.get_or_insert_with(|| harness.rebuilt(Profile::Checked).ok()).as_ref()?;
        let Ending::Crashed(crash) = checked.run_alone(&failed.task.request).ok()?.ending else {
            return None;
        };
        let (place, is_same_crash) = (crash.place?, failed.reason.ends_with(&crash.reason));
        if is_same_crash {
            (!failed.has_place).then(|| format!("this happens at {place}"))
        } else if let Some(what) = crash.reason.strip_prefix("panicked: ") {
            what.contains("overflow").then(|| format!("an integer overflows at {place} ({what}), which LeetCode's build does not report"))
        } else {
            let hint =
                format!("with the sanitizer this is a runtime error at {place}: {}", crash.reason);
            (!failed.has_place).then_some(hint)
        }
    }
}

fn leaked_state(
    harness: &mut Harness,
    answer_check: &mut AnswerCheck,
    failed: &FailedCase,
) -> Option<String> {
    let mut alone = failed.had_history.then(|| harness.run_alone(&failed.task))?.ok()?;
    let passes = answer_check
        .decide(harness, &failed.task, failed.expected.as_ref(), &mut alone)
        .ok()?
        .is_none();
    // A case near the time limit passes or fails by chance, which says nothing about state.
    let is_by_chance =
        failed.verdict == Verdict::TimeLimitExceeded && alone.cpu > harness.limits.time / 2;
    (passes && !is_by_chance).then(|| "it passes alone, so state leaked from an earlier case (a static or a global), unless the code is random".into())
}

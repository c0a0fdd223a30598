//! Looks into a failure after its verdict is out. Nothing here changes a verdict.

use std::sync::Arc;

use super::{Contestant, Failure, Referee, Task};
use crate::build::Profile;
use crate::model::{Value, Verdict};
use crate::run::{Ending, Runner};

/// A failing case, as much of it as a second look needs.
pub struct Suspect {
    task: Task,
    expected: Option<Arc<Value>>,
    verdict: Verdict,
    reason: String,
    has_place: bool,
    had_history: bool,
}

impl Suspect {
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
pub struct Detective {
    checked: Option<Option<Runner>>,
}

impl Detective {
    pub fn hint(
        &mut self,
        contestant: &mut Contestant,
        referee: &mut Referee,
        suspect: &Suspect,
    ) -> Option<String> {
        leaked_state(contestant, referee, suspect)
            .or_else(|| self.checked_crash(contestant, suspect))
    }

    /// What a build with overflow checks and line numbers makes of the case.
    fn checked_crash(&mut self, contestant: &Contestant, suspect: &Suspect) -> Option<String> {
        if !matches!(suspect.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return None;
        }
        let checked = self
            .checked
            .get_or_insert_with(|| contestant.rebuilt(Profile::Checked).ok())
            .as_ref()?;
        let Ending::Crashed(crash) = checked.run_alone(&suspect.task.request).ok()?.ending else {
            return None;
        };
        let (place, is_same_crash) = (crash.place?, suspect.reason.ends_with(&crash.reason));
        if is_same_crash {
            (!suspect.has_place).then(|| format!("this happens at {place}"))
        } else {
            let what = crash.reason.trim_start_matches("panicked: ");
            what.contains("overflow").then(|| format!("an integer overflows at {place} ({what}), which LeetCode's build does not report"))
        }
    }
}

fn leaked_state(
    contestant: &mut Contestant,
    referee: &mut Referee,
    suspect: &Suspect,
) -> Option<String> {
    let mut alone = suspect.had_history.then(|| contestant.run_alone(&suspect.task))?.ok()?;
    let passes = referee
        .decide(contestant, &suspect.task, suspect.expected.as_ref(), &mut alone)
        .ok()?
        .is_none();
    // A case near the time limit passes or fails by chance, which says nothing about state.
    let is_by_chance =
        suspect.verdict == Verdict::TimeLimitExceeded && alone.cpu > contestant.limits.time / 2;
    (passes && !is_by_chance).then(|| "it passes alone, so state leaked from an earlier case (a static or a global), unless the code is random".into())
}

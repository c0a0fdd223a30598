//! What to practise now.

use std::collections::HashMap;
use std::time::SystemTime;

use super::{Attempt, History, Progress, Stage};
use crate::problem::Summary;

/// A problem, and how the user stands with it.
pub struct Standing {
    pub problem: Summary,
    pub progress: Progress,
    pub stage: Stage,
}

impl Standing {
    pub fn of_each(problems: Vec<Summary>, history: &History, now: SystemTime) -> Vec<Self> {
        let mut by_problem: HashMap<&str, Vec<&Attempt>> = HashMap::new();
        for attempt in &history.attempts {
            by_problem.entry(&attempt.problem).or_default().push(attempt);
        }
        let standing = |problem: Summary| {
            let progress = Progress::of(by_problem.remove(&*problem.name).unwrap_or_default());
            Self { problem, progress, stage: progress.stage(now) }
        };
        problems.into_iter().map(standing).collect()
    }
}

/// The problem that has been due longest, else the first that is not solved.
pub fn next(standings: &[Standing]) -> Option<&Standing> {
    let due = standings.iter().filter(|standing| standing.stage == Stage::Due);
    due.min_by_key(|standing| standing.progress.due())
        .or_else(|| standings.iter().find(|standing| standing.stage != Stage::Solved))
}

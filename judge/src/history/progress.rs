//! From a problem's attempts to how the user stands with it.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use super::Attempt;
use crate::model::Verdict;

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_WAIT_DAYS: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    New,
    Attempted,
    Solved,
    Due,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub is_attempted: bool,
    /// The failed tries since it was begun, or since it came due.
    pub failures: usize,
    pub solved: Option<Solved>,
}

/// The latest time that a problem was solved while it was unsolved or due.
#[derive(Clone, Copy, Debug)]
pub struct Solved {
    pub at: SystemTime,
    pub tries: usize,
    wait_days: u32,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Attempted => "attempted",
            Self::Solved => "solved",
            Self::Due => "due",
        }
    }
}

impl Progress {
    /// `attempts` are one problem's, the oldest first.
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Self {
        let (mut progress, mut latest) = (Self::default(), HashMap::new());
        for attempt in attempts {
            // Judging a file again as it was, as a run over a whole folder does, is no practice.
            let state = (&attempt.source, attempt.verdict);
            let is_repeat =
                latest.insert(&attempt.file, state) == Some(state) && attempt.source.is_some();
            if let Some(verdict) = attempt.verdict.filter(|_| !is_repeat) {
                progress.add(verdict, attempt.at);
            }
        }
        progress
    }

    pub fn due(&self) -> Option<SystemTime> {
        self.solved.map(|solved| solved.at + DAY * solved.wait_days)
    }

    pub fn stage(&self, now: SystemTime) -> Stage {
        match self.due() {
            Some(due) if due <= now => Stage::Due,
            Some(_) => Stage::Solved,
            None if self.is_attempted => Stage::Attempted,
            None => Stage::New,
        }
    }

    fn add(&mut self, verdict: Verdict, at: SystemTime) {
        self.is_attempted = true;
        match verdict {
            // Polishing a fresh solution says nothing of how well it is remembered.
            _ if self.stage(at) == Stage::Solved => {}
            Verdict::CompileError => {}
            Verdict::Accepted => {
                let tries = std::mem::take(&mut self.failures) + 1;
                let last_wait = self.solved.map_or(0, |solved| solved.wait_days);
                let wait_days = match tries {
                    1 => (2 * last_wait).clamp(7, MAX_WAIT_DAYS),
                    2 | 3 => 3,
                    _ => 1,
                };
                self.solved = Some(Solved { at, tries, wait_days });
            }
            _ => self.failures += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;

    /// Each word is a day, a verdict's letter (or `-` for a fresh start) and a source's name.
    fn due_day(story: &str) -> Option<u64> {
        let attempt = |word: &str| {
            let (day, rest) = word.split_at(word.len() - 2);
            Attempt {
                at: UNIX_EPOCH + DAY * day.parse().unwrap(),
                problem: "p".into(),
                language: "any".into(),
                verdict: match &rest[..1] {
                    "A" => Some(Verdict::Accepted),
                    "W" => Some(Verdict::WrongAnswer),
                    "C" => Some(Verdict::CompileError),
                    _ => None,
                },
                time_ms: None,
                file: "mine".into(),
                source: Some(rest[1..].into()),
            }
        };
        let attempts: Vec<Attempt> = story.split(' ').map(attempt).collect();
        let due = Progress::of(&attempts).due()?;
        Some(due.duration_since(UNIX_EPOCH).unwrap().as_secs() / DAY.as_secs())
    }

    #[test]
    fn a_problem_comes_back_sooner_the_more_tries_it_took() {
        for (story, day) in [
            ("0Wa", None),
            ("0Aa", Some(7)),
            ("0Wa 0Ab", Some(3)),
            ("0Wa 0Wb 0Wc 0Ad", Some(1)),
            ("0Wa 0Wa 0Wa 0Ad", Some(3)),
            ("0Ca 0Cb 0Ac", Some(7)),
            ("0Aa 1Wb 2Ac", Some(7)),
            ("0Aa 1Wb 8Ac", Some(22)),
            ("0Aa 8Wb 8Ac", Some(11)),
            ("0Aa 8Aa", Some(7)),
            ("0Aa 8-a 8Aa", Some(22)),
            ("0Aa 200Ab 400Ac 600Ad 800Ae 1000Af", Some(1180)),
        ] {
            assert_eq!(due_day(story), day, "{story}");
        }
    }
}

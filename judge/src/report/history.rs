//! The sink that adds each whole run to the practice history.

use std::env;

use super::{Line, Tone, github};
use crate::error::Result;
use crate::history::{Attempt, Log};
use crate::judging::{Judgement, Scope};
use crate::os;

#[derive(Default)]
pub struct Recorder {
    has_failed: bool,
}

impl Recorder {
    /// Gives a note on the first failure, which is no error: the verdict stands without a record.
    pub fn add(&mut self, judgement: &Judgement) -> Option<Line> {
        if self.has_failed || is_ci() {
            return None;
        }
        let error = record(judgement).err()?;
        self.has_failed = true;
        let text = format!(
            "note: this run is not in the history: {error}; {} chooses another folder",
            os::DATA_VARIABLE
        );
        Some(Line::new(Tone::Dim, text))
    }
}

fn record(judgement: &Judgement) -> Result<()> {
    let (Scope::Whole { language, source }, Some(problem)) = (&judgement.scope, &judgement.problem)
    else {
        return Ok(());
    };
    let file = &judgement.submission;
    let attempt = Attempt {
        verdict: Some(judgement.verdict()),
        time_ms: Some(judgement.cpu().as_nanos() as f64 / 1e6),
        ..Attempt::now(problem, language, file)
    };
    Log::find()?.add(attempt, source.as_deref())
}

/// Nearly every CI service sets `CI`.
fn is_ci() -> bool {
    let is_set = |value: String| !["", "0", "false"].contains(&value.to_lowercase().as_str());
    env::var("CI").is_ok_and(is_set) || github::is_active()
}

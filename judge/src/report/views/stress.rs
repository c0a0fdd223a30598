//! The summary under a `stress` run's verdict.

use std::path::Path;

use serde_json::json;

use super::View;
use crate::model::names;
use crate::report::{Line, Page, Tone};
use crate::stress::Tally;

pub struct Stressed<'a> {
    pub tally: &'a Tally,
    pub seed: u64,
    pub saved: Option<&'a Path>,
    /// The command that would save a failure which has not been saved.
    pub saving_command: Option<String>,
    /// There is a failure that shows only after other inputs.
    pub needs_history: bool,
}

impl View for Stressed<'_> {
    fn lines(&self, _: Page) -> Vec<Line> {
        let tally = self.tally;
        let note = |text: &str| Line::new(Tone::Notice, "note: ").and(Tone::Plain, text);
        let rate = (tally.passed + tally.unusable) as f64 / tally.elapsed.as_secs_f64();
        let speed =
            if tally.passed >= 1000 { format!(", at {rate:.0} a second") } else { String::new() };
        let passed = names::count(tally.passed as usize, "input");
        let mut lines = vec![Line::plain(format!("seed {}: {passed} passed{speed}", self.seed))];
        if let Some(fault) = &tally.reference_fault {
            lines.push(note(&format!(
                "the reference failed on {}, which were left out; first: {}",
                names::count(tally.unusable as usize, "other input"),
                fault.lines().next().unwrap_or_default()
            )));
        }
        if tally.has_given_up {
            lines.push(note("so the run ended early; narrow `generate` in problem.json to the inputs that it can solve"));
        }
        if let Some(file) = self.saved {
            lines.push(Line::new(Tone::Dim, "saved: ").and(Tone::Plain, file.to_string_lossy()));
        } else if self.needs_history {
            let text = "not saved or shrunk, because it fails only after other inputs";
            lines.push(Line::new(Tone::Dim, text));
        } else if let Some(command) = &self.saving_command {
            lines.push(Line::new(Tone::Dim, "to keep it as a case: ").and(Tone::Plain, command));
        }
        lines.into_iter().map(|line| line.indented(2)).collect()
    }

    fn json(&self) -> Vec<(&'static str, serde_json::Value)> {
        let (tally, saved) = (self.tally, self.saved.map(Path::to_string_lossy));
        let summary = json!({ "seed": self.seed, "passed": tally.passed, "unusable": tally.unusable, "saved": saved });
        vec![("stress", summary)]
    }
}

//! How each thing that a command finds or does is shown, to people and in JSON.

mod changes;
mod import;
mod run;
mod starter;
mod stress;

pub use self::starter::Started;
pub use self::stress::Stressed;
use super::{Line, Page, Tone};
use crate::os;

pub trait View {
    fn lines(&self, page: Page) -> Vec<Line>;

    /// The keys that it adds to the JSON report.
    fn json(&self) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }
}

/// A request to paste something.
pub struct Prompt<'a>(pub &'a str);

impl View for Prompt<'_> {
    fn lines(&self, _: Page) -> Vec<Line> {
        let (what, end) = (self.0, os::END_OF_INPUT);
        vec![Line::new(Tone::Dim, format!("Paste {what}, then press {end} on an empty line."))]
    }
}

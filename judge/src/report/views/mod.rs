//! How each thing that a command finds or does is shown, to people and in JSON.

mod changes;
mod import;
mod run;
mod starter;
mod stress;
mod verify;

pub use self::starter::Started;
pub use self::stress::Stressed;
pub use self::verify::Verification;
use super::{Line, Page, Tone};
use crate::error::Error;
use crate::os;

pub trait View {
    fn lines(&self, page: Page) -> Vec<Line>;

    /// The keys that it adds to the JSON report.
    fn json(&self) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }

    /// The faults in a problem that it tells of, which make the run fail.
    fn shortfalls(&self) -> Vec<Error> {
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

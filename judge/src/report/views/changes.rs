//! Lines that tell what a command did to the user's files.

use std::fmt::Display;

use crate::report::{Line, Tone};

const VERB_WIDTH: usize = 9;

/// As in "added    cases/two-sum/example-1.json".
pub fn line(tone: Tone, verb: &str, text: impl Display) -> Line {
    Line::new(tone, verb).padded(VERB_WIDTH).and(Tone::Plain, text.to_string())
}

pub fn note(text: impl Display) -> Line {
    line(Tone::Notice, "note", text)
}

//! The keys of `problem.json` that only `judge verify` goes by.

use std::path::PathBuf;

use super::document::{Document, Members};
use crate::error::Result;
use crate::model::{Verdict, names};

const VERDICTS: [(&str, Verdict); 5] = [
    ("wrong_answer", Verdict::WrongAnswer),
    ("time_limit_exceeded", Verdict::TimeLimitExceeded),
    ("runtime_error", Verdict::RuntimeError),
    ("memory_limit_exceeded", Verdict::MemoryLimitExceeded),
    ("output_limit_exceeded", Verdict::OutputLimitExceeded),
];

#[derive(Clone, Debug, Default)]
pub struct Verification {
    /// Right solutions that may need another toolchain than the reference's.
    pub second_solutions: Vec<PathBuf>,
    /// Submissions that must fail, and how.
    pub rejected: Vec<(PathBuf, Verdict)>,
    /// The bounds that no legal input can reach.
    pub unreached: Vec<String>,
}

pub(super) fn read_rejected(document: &Document, part: &str) -> Result<Vec<(PathBuf, Verdict)>> {
    let wanted = "an object such as { \"rejected/slow.rs\": \"time_limit_exceeded\" }";
    let mut rejected = Vec::new();
    for (path, stated) in document.setting::<Members>(part, "rejected", wanted)?.0 {
        let name: String = document.setting(stated, &path, "a verdict in a string")?;
        let Some((_, verdict)) = VERDICTS.iter().find(|(known, _)| names::same(known, &name))
        else {
            let known = names::suggest(&name, VERDICTS.map(|(known, _)| known));
            return Err(document.error(stated, format!("the verdict cannot be `{name}`; {known}")));
        };
        rejected.push((super::paths::beside(document, stated, &path), *verdict));
    }
    Ok(rejected)
}

pub(super) fn read_unreached(document: &Document, part: &str) -> Result<Vec<String>> {
    let wanted = "an object from each bound to the reason why no input reaches it";
    let mut bounds = Vec::new();
    for (bound, reason) in document.setting::<Members>(part, "unreached", wanted)?.0 {
        if document.setting::<String>(reason, &bound, "a reason in a string")?.trim().is_empty() {
            return Err(document.error(reason, format!("say why no input reaches `{bound}`")));
        }
        bounds.push(bound.into_owned());
    }
    Ok(bounds)
}

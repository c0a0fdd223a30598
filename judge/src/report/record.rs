//! All that a run has found so far.

use crate::Status;
use crate::error::{Blame, Error};
use crate::judging::Judgement;
use crate::model::Verdict;

#[derive(Default)]
pub struct Record {
    pub results: Vec<Judgement>,
    pub errors: Vec<Error>,
    /// What `verify` holds against problems.
    pub shortfalls: Vec<Error>,
    pub not_judged: Vec<String>,
    /// What a command adds to the JSON report.
    pub attachments: Vec<(&'static str, serde_json::Value)>,
}

impl Record {
    pub fn status(&self) -> Status {
        let of_errors = self.errors.iter().map(|error| {
            if error.blame == Blame::Input { Status::BadInput } else { Status::CouldNotWork }
        });
        let of_results = self
            .results
            .iter()
            .filter(|result| result.verdict() != Verdict::Accepted)
            .map(|_| Status::NotAccepted);
        let of_shortfalls = self.shortfalls.iter().map(|_| Status::NotAccepted);
        of_errors.chain(of_results).chain(of_shortfalls).max().unwrap_or(Status::Success)
    }
}

//! What to say when a submission's problem cannot be chosen.

use super::clues::Clue;
use crate::error::Error;
use crate::model::names;
use crate::problem::{Catalog, Summary};

/// Why a submission has no one problem.
pub enum NoProblem {
    /// None could be its problem.
    Unknown(Error),
    Tie(Error),
    /// A `problem.json` that cannot be read might have been the match.
    Unreadable(Vec<Error>),
}

impl From<Error> for NoProblem {
    fn from(error: Error) -> Self {
        Self::Unreadable(vec![error])
    }
}

impl From<NoProblem> for Vec<Error> {
    fn from(reason: NoProblem) -> Self {
        match reason {
            NoProblem::Unknown(error) | NoProblem::Tie(error) => vec![error],
            NoProblem::Unreadable(errors) => errors,
        }
    }
}

pub(super) fn tie(subject: &str, problems: &[Summary]) -> String {
    let names = names::list(problems.iter().map(|problem| &problem.name));
    format!("{subject} could be for {names}; choose one with --problem NAME")
}

pub(super) fn not_known(catalog: &Catalog, clue: &Clue) -> String {
    let name = clue.number.map_or_else(|| format!("`{}`", clue.slug), |number| number.to_string());
    format!(
        "this is for problem {name}, which is not {}; start it with `judge new`, or choose another \
         with --problem NAME",
        catalog.whereabouts()
    )
}

pub(super) fn unmatched(catalog: &Catalog, offered: &[&str], stem: &str) -> String {
    // The likeness that suits a typed name would pair `lower.py` with `lowest-common-ancestor`.
    let near = [stem].iter().chain(offered).find_map(|name| {
        let is_start = |known| name.len() > 5 && names::fold(known).starts_with(&names::fold(name));
        let plausible =
            catalog.names().filter(|known| names::is_slip(name, known) || is_start(known));
        names::nearest(name, plausible)
    });
    let looked_for = if offered.is_empty() {
        String::new()
    } else {
        format!(" or calls {}", names::list(offered))
    };
    let absent = if catalog.folder().is_none() { ", and there is no cases/ folder" } else { "" };
    format!(
        "no problem {} has this name{looked_for}{absent}; choose one with --problem {}, or start \
         one with `judge new`",
        catalog.whereabouts(),
        near.unwrap_or("NAME"),
    )
}

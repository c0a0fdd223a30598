//! Weighs what a file's name, header and entry say of its problem.

use std::path::Path;

use super::clues::{self, Clue, Place};
use super::likeness::{self, entry_name, spelt_entry};
use super::no_problem::{NoProblem, not_known, tie, unmatched};
use super::offered::{is_called, offered_by_file, with_entry};
use super::{Outline, SOLUTION, misplaced};
use crate::error::{Error, Result};
use crate::model::names;
use crate::problem::{Catalog, Summary};
use crate::text;

pub(super) struct Evidence<'a> {
    catalog: &'a Catalog,
    path: &'a Path,
    outline: &'a Outline,
    /// The names of the functions and classes that may be its entry.
    pub offered: Vec<&'a str>,
    clues: Vec<Clue>,
}

impl<'a> Evidence<'a> {
    pub fn read(catalog: &'a Catalog, path: &'a Path, outline: &'a Outline) -> Result<Self> {
        // The header may lie outside the code that is judged, so the whole file is read here.
        let text = text::decode(text::read_bytes(path, text::MAX_SOURCE_BYTES)?).text;
        let (offered, clues) = (offered_by_file(outline), clues::find(path, &text));
        Ok(Self { catalog, path, outline, offered, clues })
    }

    /// The problem that the file's name, folder or header gives.
    pub fn by_clues(&self) -> Result<Option<Summary>, NoProblem> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        // `TwoSum.java` says no more than its function does, so any other clue comes first.
        let repeats_entry = self.offered.iter().any(|name| names::same(name, &stem));
        // `binary_search.rs` may be named for its technique, and be for any problem.
        let is_topic =
            |problem: &Summary| problem.settings.listing.topic.as_ref() == Some(&problem.name);
        let is_technique = |problem: &Summary| is_topic(problem) && !self.has_entry(problem);
        let namesake = self.catalog.named(&stem)?.filter(|problem| !is_technique(problem));
        if namesake.as_ref().is_some_and(|own| !own.is_built_in() && !repeats_entry) {
            return Ok(namesake);
        }
        // A problem that is named for certain is the file's even if the entry is misspelt.
        let (mut certain, is_unparsed) = (None, !self.outline.words.is_empty());
        for clue in &self.clues {
            let is_stem = clue.place == Place::FileName && clue.number.is_none();
            if is_stem && repeats_entry || clue.place == Place::Folder && namesake.is_some() {
                continue;
            }
            let by_slug = self.catalog.named(&clue.slug).ok().flatten();
            let is_certain = match clue.place {
                Place::Header => true,
                Place::FileName => by_slug.is_some() || clue.is_firm && is_unparsed,
                Place::OwnFolder => is_unparsed,
                _ => false,
            };
            // The slug counts first, since a number may be a place in a list. The number wins
            // where the slug starts its problem's name, as in `213-house-robber`.
            let by_number = clue.number.and_then(|number| self.catalog.numbered(number));
            let agreed = by_number.clone().filter(|problem| clue.starts(&problem.name));
            let Some(problem) = agreed.or(by_slug).or(by_number) else {
                continue;
            };
            if clue.place == Place::Folder && is_topic(&problem)
                || is_stem && is_technique(&problem)
            {
                continue;
            }
            if self.has_entry(&problem) {
                let is_bare = clue.number.is_none() && clue.place != Place::Link;
                return Ok(if is_bare { self.unless_own_wins(problem) } else { Some(problem) });
            }
            if is_certain {
                certain.get_or_insert(problem);
            }
        }
        let is_possible = |problem: &Summary| self.contradiction(problem).is_none();
        let named = namesake.filter(is_possible).or(certain).or_else(|| self.by_slip());
        Ok(named.and_then(|problem| self.unless_own_wins(problem)))
    }

    /// The problem of a clue that is not certain, where the file misspells that problem's entry.
    /// A number alone will not do, since it may be a place in a list.
    fn by_slip(&self) -> Option<Summary> {
        let of_clue = |clue: &Clue| {
            let by_slug = self.catalog.named(&clue.slug).ok().flatten();
            by_slug.or_else(|| self.catalog.numbered(clue.number?))
        };
        let mut named = self.clues.iter().filter_map(of_clue);
        let problem = named.find(|problem| self.slip_for(problem).is_some())?;
        // `combinationSum2` is no slip for `combinationSum`.
        let callers = with_entry(self.catalog, &self.offered, |_| true).ok()?;
        callers.is_empty().then_some(problem)
    }

    /// The name that the file offers and that is nearly the problem's entry.
    fn slip_for(&self, problem: &Summary) -> Option<&str> {
        self.offered.iter().copied().find(|name| names::is_slip(name, entry_name(problem)))
    }

    /// `None` where `problem` is built in and one of the user's calls the file's entry. That one
    /// wins if it is of the user's own making, or if the file lacks the entry of `problem`.
    fn unless_own_wins(&self, problem: Summary) -> Option<Summary> {
        let is_rival = |own: &Summary| {
            is_called(own, &self.offered) && (own.number().is_none() || !self.has_entry(&problem))
        };
        let has_rival = problem.is_built_in() && self.catalog.own().iter().flatten().any(is_rival);
        if has_rival { None } else { Some(problem) }
    }

    pub fn has_entry(&self, problem: &Summary) -> bool {
        let functions = self.outline.functions().map(|function| function.signature.name.as_str());
        let words = self.outline.words.iter().map(String::as_str);
        let all: Vec<&str> = functions.chain(words).chain(self.offered.iter().copied()).collect();
        is_called(problem, &all)
    }

    /// The one problem that calls what the file offers.
    pub fn by_entry(&self) -> Result<Summary, NoProblem> {
        let words = self.outline.words.iter().map(String::as_str);
        let words: Vec<&str> = words.filter(|word| *word != SOLUTION).collect();
        let wanted = if self.offered.is_empty() { &words } else { &self.offered };
        let mut other = None;
        let found = with_entry(self.catalog, wanted, |problem| {
            let contradiction = self.contradiction(problem);
            other = other.or(contradiction);
            contradiction.is_none()
        })?;
        let mut found = likeness::closest(found, self.outline);
        let refusal = |message| Error::input(message).in_file(self.path);
        match (found.len(), other) {
            (1, _) => Ok(found.remove(0)),
            (0, Some(clue)) => Err(NoProblem::Unknown(refusal(not_known(self.catalog, clue)))),
            (0, None) => Err(NoProblem::Unknown(refusal(self.why_none()))),
            _ => Err(NoProblem::Tie(refusal(tie("this", &found)))),
        }
    }

    /// What to say where no problem calls what the file offers.
    fn why_none(&self) -> String {
        let Self { catalog, outline, offered, .. } = self;
        if let Some(clue) = self.clues.iter().find(|clue| clue.is_firm && self.is_unknown(clue)) {
            return not_known(catalog, clue);
        }
        if let Some(message) = misplaced::for_any_problem(catalog, outline) {
            return message;
        }
        let mut own_clues = self.clues.iter().filter(|clue| clue.place != Place::Folder);
        let numbered = own_clues.find_map(|clue| catalog.numbered(clue.number?));
        let mut all = catalog.own().iter().chain(catalog.built_in()).flatten();
        let near = all.find(|problem| self.slip_for(problem).is_some());
        match near.or(numbered.as_ref()).filter(|_| !offered.is_empty()) {
            Some(problem) => format!(
                "no problem {} calls {}; if this is for `{}`, rename it to `{}`, or else choose a \
                 problem with --problem NAME or start one with `judge new`",
                catalog.whereabouts(),
                names::list(offered),
                problem.name,
                spelt_entry(problem, outline),
            ),
            None => {
                let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
                unmatched(catalog, offered, &stem)
            }
        }
    }

    /// The clue which shows that the file is for another of LeetCode's problems than this one,
    /// although it has the same function.
    fn contradiction(&self, problem: &Summary) -> Option<&Clue> {
        let number = problem.number()?;
        let is_other = |clue: &&Clue| {
            (clue.is_firm || clue.is_sequel() && clue.place != Place::Folder)
                && clue.number != Some(number)
                && !clue.starts(&problem.name)
                && self.is_unknown(clue)
        };
        self.clues.iter().find(is_other)
    }

    fn is_unknown(&self, clue: &Clue) -> bool {
        matches!(self.catalog.named(&clue.slug), Ok(None))
            && clue.number.is_none_or(|number| self.catalog.numbered(number).is_none())
    }
}

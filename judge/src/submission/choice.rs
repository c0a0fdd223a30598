//! Which problem a submission is for.

use std::path::Path;

use super::clues::{self, Clue, Place};
use super::likeness::{self, entry_name};
use super::{Outline, SOLUTION};
use crate::error::{Error, Result};
use crate::model::names;
use crate::problem::{Catalog, Origin, Problem, Summary};
use crate::text;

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

/// The problem that the file's name or header gives, else the one with its function or class.
pub fn problem_for_file(
    catalog: &Catalog,
    path: &Path,
    outline: &Outline,
) -> Result<Problem, NoProblem> {
    let (file, clues) = File::read(catalog, path, outline)?;
    let problem = match file.by_clues(&clues)? {
        Some(problem) => problem,
        None => file.by_entry(&clues)?,
    };
    Ok(problem.open()?)
}

/// As [`problem_for_file`], for a file that the user did not name and that may be no submission.
/// With a `wanted` problem, it refuses only a file that is evidently not for that one.
pub fn problem_in_folder(
    catalog: &Catalog,
    path: &Path,
    outline: &Outline,
    wanted: Option<&Problem>,
) -> Result<Problem, NoProblem> {
    let refusal = |reason: String| NoProblem::Unknown(Error::input(reason).in_file(path));
    let (file, clues) = File::read(catalog, path, outline)?;
    let defines_nothing = file.offered.is_empty() && outline.words.is_empty();
    match (file.by_clues(&clues)?, wanted) {
        (Some(named), Some(wanted)) if named.name != wanted.name => {
            Err(refusal(format!("it is for `{}`", named.name)))
        }
        (Some(named), _) => Ok(named.open()?),
        _ if defines_nothing => Err(refusal(format!("it has no `{SOLUTION}` or class to call"))),
        (None, Some(wanted)) => match &wanted.settings.entry {
            Some(entry) if !file.has_entry(&Summary::of_own(wanted.clone())) => {
                Err(refusal(format!("it has no `{}`", entry.as_str())))
            }
            _ => Ok(wanted.clone()),
        },
        (None, None) => {
            let problem = file.by_entry(&clues)?;
            // LeetCode has many more problems with a function such as `merge` or `rotate`.
            let may_be_other =
                problem.settings.listing.number.is_some() && outline.words.is_empty();
            if may_be_other && !likeness::has_its_parameters(&problem.settings, outline) {
                let (entry, name) = (entry_name(&problem), &problem.name);
                return Err(refusal(format!(
                    "its `{entry}` has other parameters than in `{name}`"
                )));
            }
            Ok(problem.open()?)
        }
    }
}

/// Whether the file can be run by its own types, with no problem's rules. A built-in problem that
/// merely shares a function's name does not stand in the way of that.
pub fn has_no_problem(catalog: &Catalog, path: &Path, outline: &Outline) -> bool {
    let offered = offered_by_file(outline);
    match problem_for_file(catalog, path, outline) {
        Ok(problem) => {
            problem.settings.origin == Origin::BuiltIn
                && !likeness::has_its_types(&problem.settings, outline)
        }
        Err(NoProblem::Unknown(_)) => true,
        Err(NoProblem::Tie(_)) => {
            !catalog.own().iter().flatten().any(|own| is_called(own, &offered))
        }
        Err(NoProblem::Unreadable(_)) => false,
    }
}

struct File<'a> {
    catalog: &'a Catalog,
    path: &'a Path,
    outline: &'a Outline,
    /// The names of the functions and classes that may be its entry.
    offered: Vec<&'a str>,
}

impl<'a> File<'a> {
    fn read(
        catalog: &'a Catalog,
        path: &'a Path,
        outline: &'a Outline,
    ) -> Result<(Self, Vec<Clue>)> {
        // The header may lie outside the code that is judged, so the whole file is read here.
        let text = text::decode(text::read_bytes(path, text::MAX_SOURCE_BYTES)?).text;
        let file = Self { catalog, path, outline, offered: offered_by_file(outline) };
        Ok((file, clues::find(path, &text)))
    }

    fn by_clues(&self, clues: &[Clue]) -> Result<Option<Summary>, NoProblem> {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        // `TwoSum.java` says no more than its function does, so any other clue comes first.
        let repeats_entry = self.offered.iter().any(|name| names::same(name, &stem));
        // `binary_search.rs` may be named for its method, and be for any problem.
        let is_topic =
            |problem: &Summary| problem.settings.listing.topic.as_ref() == Some(&problem.name);
        let is_method = |problem: &Summary| is_topic(problem) && !self.has_entry(problem);
        let namesake = self.catalog.named(&stem)?.filter(|problem| !is_method(problem));
        if namesake.as_ref().is_some_and(|own| !own.is_built_in() && !repeats_entry) {
            return Ok(namesake);
        }
        // A problem that is named for certain is the file's even if the entry is misspelt.
        let (mut certain, is_unparsed) = (None, !self.outline.words.is_empty());
        for clue in clues {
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
            // The slug counts first, since a number may be a place in a list. But in
            // `213-house-robber` it is the start of the numbered problem's name.
            let by_number = clue.number.and_then(|number| self.catalog.numbered(number));
            let agreed = by_number.clone().filter(|problem| clue.starts(&problem.name));
            let Some(problem) = agreed.or(by_slug).or(by_number) else {
                continue;
            };
            if clue.place == Place::Folder && is_topic(&problem) || is_stem && is_method(&problem) {
                continue;
            }
            if self.has_entry(&problem) {
                let is_bare = clue.number.is_none() && clue.place != Place::Link;
                return if is_bare { self.or_own(problem) } else { Ok(Some(problem)) };
            }
            if is_certain {
                certain.get_or_insert(problem);
            }
        }
        let is_possible = |problem: &Summary| self.contradiction(clues, problem).is_none();
        match namesake.filter(is_possible).or(certain) {
            Some(problem) => self.or_own(problem),
            None => Ok(None),
        }
    }

    /// A name alone does not take a file from a problem of the user's own making, nor from any of
    /// the user's if the file lacks the named one's entry.
    fn or_own(&self, problem: Summary) -> Result<Option<Summary>, NoProblem> {
        let is_rival = |own: &Summary| {
            is_called(own, &self.offered) && (own.number().is_none() || !self.has_entry(&problem))
        };
        let has_rival = problem.is_built_in() && self.catalog.own().iter().flatten().any(is_rival);
        Ok(Some(problem).filter(|_| !has_rival))
    }

    fn has_entry(&self, problem: &Summary) -> bool {
        let functions = self.outline.functions().map(|function| function.signature.name.as_str());
        let words = self.outline.words.iter().map(String::as_str);
        let all: Vec<&str> = functions.chain(words).chain(self.offered.iter().copied()).collect();
        is_called(problem, &all)
    }

    fn by_entry(&self, clues: &[Clue]) -> Result<Summary, NoProblem> {
        let words = self.outline.words.iter().map(String::as_str);
        let words: Vec<&str> = words.filter(|word| *word != SOLUTION).collect();
        let wanted = if self.offered.is_empty() { &words } else { &self.offered };
        let mut other = None;
        let found = with_entry(self.catalog, wanted, |problem| {
            let contradiction = self.contradiction(clues, problem);
            other = other.or(contradiction);
            contradiction.is_none()
        })?;
        let mut found = likeness::closest(found, self.outline);
        let refusal = |message| Error::input(message).in_file(self.path);
        match (found.len(), other) {
            (1, _) => Ok(found.remove(0)),
            (0, Some(clue)) => Err(NoProblem::Unknown(refusal(not_known(self.catalog, clue)))),
            (0, None) => {
                let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
                let firm = clues.iter().find(|clue| clue.is_firm && self.is_unknown(clue));
                Err(NoProblem::Unknown(refusal(match firm {
                    Some(clue) => not_known(self.catalog, clue),
                    None => unmatched(self.catalog, &self.offered, &stem),
                })))
            }
            _ => Err(NoProblem::Tie(refusal(tie("this", &found)))),
        }
    }

    /// The clue which shows that the file is for another of LeetCode's problems than this one,
    /// although it has the same function.
    fn contradiction<'c>(&self, clues: &'c [Clue], problem: &Summary) -> Option<&'c Clue> {
        let number = problem.number()?;
        let is_other = |clue: &&Clue| {
            (clue.is_firm || clue.is_sequel() && clue.place != Place::Folder)
                && clue.number != Some(number)
                && !clue.starts(&problem.name)
                && self.is_unknown(clue)
        };
        clues.iter().find(is_other)
    }

    fn is_unknown(&self, clue: &Clue) -> bool {
        matches!(self.catalog.named(&clue.slug), Ok(None))
            && clue.number.is_none_or(|number| self.catalog.numbered(number).is_none())
    }
}

fn offered_by_file(outline: &Outline) -> Vec<&str> {
    let mut offered: Vec<&str> =
        outline.likely_entries().iter().map(|function| function.signature.name.as_str()).collect();
    // Beside a `Solution`, another class is a helper, even if a problem shares its name.
    let has_solution = !offered.is_empty();
    offered.extend(
        outline
            .classes()
            .map(|class| class.name.as_str())
            .filter(|name| !has_solution || *name == SOLUTION),
    );
    offered
}

/// The user's problems that call one of these names or, if there are none, the built-in ones.
pub(super) fn with_entry(
    catalog: &Catalog,
    offered: &[&str],
    mut is_possible: impl FnMut(&Summary) -> bool,
) -> Result<Vec<Summary>, NoProblem> {
    let mut among = |problems: &[Result<Summary>]| {
        let errors: Vec<Error> =
            problems.iter().filter_map(|problem| problem.as_ref().err().cloned()).collect();
        if !errors.is_empty() {
            return Err(NoProblem::Unreadable(errors));
        }
        let problems = problems.iter().flatten();
        Ok(problems
            .filter(|problem| is_called(problem, offered) && is_possible(problem))
            .cloned()
            .collect::<Vec<_>>())
    };
    let own = among(catalog.own())?;
    if own.is_empty() { among(catalog.built_in()) } else { Ok(own) }
}

pub(super) fn is_called(problem: &Summary, offered: &[&str]) -> bool {
    offered.iter().any(|name| names::same(entry_name(problem), name))
}

pub(super) fn tie(subject: &str, problems: &[Summary]) -> String {
    let names = names::list(problems.iter().map(|problem| &problem.name));
    format!("{subject} could be for {names}; choose one with --problem NAME")
}

fn not_known(catalog: &Catalog, clue: &Clue) -> String {
    let name = clue.number.map_or_else(|| format!("`{}`", clue.slug), |number| number.to_string());
    format!(
        "this is for problem {name}, which is not {}; start it with `judge new`, or choose another with --problem NAME",
        catalog.whereabouts()
    )
}

pub(super) fn unmatched(catalog: &Catalog, offered: &[&str], stem: &str) -> String {
    let near = [stem].iter().chain(offered).find_map(|name| catalog.nearest(name));
    let looked_for = if offered.is_empty() {
        String::new()
    } else {
        format!(" or calls {}", names::list(offered))
    };
    let absent = if catalog.folder().is_none() { ", and there is no cases/ folder" } else { "" };
    format!(
        "no problem {} has this name{looked_for}{absent}; choose one with --problem {}, or start one with `judge new`",
        catalog.whereabouts(),
        near.unwrap_or("NAME"),
    )
}

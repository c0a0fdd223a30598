//! Which problem a submission is for.

use std::path::Path;

use super::{Outline, SOLUTION};
use crate::error::{Error, Result};
use crate::model::names;
use crate::problem::{Catalog, Problem};

/// The problem named like the file, else the only one with the file's function or class.
pub fn problem_for_file(
    catalog: &Catalog,
    path: &Path,
    outline: &Outline,
) -> Result<Problem, Vec<Error>> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    if let Some(problem) = catalog.named(&stem).map_err(|error| vec![error])? {
        return Ok(problem);
    }
    let offered = offered_by_file(outline);
    let words: Vec<&str> =
        outline.words.iter().map(String::as_str).filter(|word| *word != SOLUTION).collect();
    let mut found = with_entry(catalog, if offered.is_empty() { &words } else { &offered })?;
    let message = match found.len() {
        1 => return Ok(found.remove(0)),
        0 => unmatched(catalog, &offered, &stem),
        _ => format!(
            "this could be for {}; choose one with --problem NAME",
            names::list(found.iter().map(|problem| &problem.name))
        ),
    };
    Err(vec![Error::input(message).in_file(path)])
}

/// Whether no problem could be the file's, which is not so of a tie or of a bad `problem.json`.
pub fn has_no_problem(catalog: &Catalog, path: &Path, outline: &Outline) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    matches!(catalog.named(&stem), Ok(None))
        && with_entry(catalog, &offered_by_file(outline)).is_ok_and(|found| found.is_empty())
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

/// Every problem that a crate has a function or a class for.
pub fn problems_for_crate(
    catalog: &Catalog,
    path: &Path,
    outline: &Outline,
) -> Result<Vec<Problem>, Vec<Error>> {
    let functions = outline.functions().map(|function| function.signature.name.as_str());
    let offered: Vec<&str> =
        functions.chain(outline.classes().map(|class| class.name.as_str())).collect();
    let found = with_entry(catalog, &offered)?;
    let refuse = |message| Err(vec![Error::input(message).in_file(path)]);
    for name in &offered {
        let sharing: Vec<_> = found
            .iter()
            .filter(|problem| names::same(entry_name(problem), name))
            .map(|problem| &problem.name)
            .collect();
        if sharing.len() > 1 {
            return refuse(format!(
                "`{name}` could be for {}; choose one with --problem NAME",
                names::list(sharing)
            ));
        }
    }
    if found.is_empty() { refuse(unmatched(catalog, &offered, "")) } else { Ok(found) }
}

/// A `problem.json` that cannot be read might have been the match, so it is an error here.
fn with_entry(catalog: &Catalog, offered: &[&str]) -> Result<Vec<Problem>, Vec<Error>> {
    let (mut found, mut errors) = (Vec::new(), Vec::new());
    for problem in catalog.problems() {
        match problem {
            Ok(problem) if offered.iter().any(|name| names::same(entry_name(&problem), name)) => {
                found.push(problem)
            }
            Ok(_) => {}
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() { Ok(found) } else { Err(errors) }
}

/// A problem that states no entry is taken to be named after it, as `two-sum` is.
fn entry_name(problem: &Problem) -> &str {
    problem.settings.entry.as_ref().map_or(&problem.name, |entry| entry.as_str())
}

fn unmatched(catalog: &Catalog, offered: &[&str], stem: &str) -> String {
    let near = [stem].iter().chain(offered).find_map(|name| names::nearest(name, catalog.names()));
    let looked_for = if offered.is_empty() {
        String::new()
    } else {
        format!(" or calls {}", names::list(offered))
    };
    format!(
        "no problem in {} has this name{looked_for}; choose one with --problem {}, or start one with `judge new`",
        catalog.folder.display(),
        near.unwrap_or("NAME"),
    )
}

//! From what the user named to submissions, problems and cases.

use std::path::Path;
use std::sync::Arc;

use super::Errors;
use crate::build::{BuildContext, NotBuilt};
use crate::judging::{Event, Judgement};
use crate::language::{self, Submission};
use crate::problem::{Case, Catalog, Problem};
use crate::report::Report;
use crate::submission;

/// A submission and the problems that it is for.
pub struct Selection {
    pub submission: Arc<dyn Submission>,
    /// Empty only if the submission is too broken to tell, which has then been reported.
    pub problems: Vec<Problem>,
}

pub fn select(
    context: &BuildContext,
    catalog: &Catalog,
    path: &Path,
    problem: Option<&str>,
    report: &mut Report,
) -> Result<Selection, Errors> {
    let named = problem.or(catalog.only_problem()).map(|name| catalog.require(name)).transpose()?;
    let submission: Arc<dyn Submission> = language::open(path, context)?.into();
    let outline = submission.outline();
    let chosen = match named {
        Some(problem) => Ok(vec![problem]),
        None if path.is_dir() => submission::problems_for_crate(catalog, path, outline),
        None => submission::problem_for_file(catalog, path, outline).map(|problem| vec![problem]),
    };
    let is_unreadable = outline.types.is_empty() || !outline.words.is_empty();
    let problems = match chosen {
        Ok(problems) => problems,
        Err(errors) => match is_unreadable.then(|| submission.check(context)) {
            Some(Err(NotBuilt::CompileError(diagnostics))) => {
                report.event(Event::Judged(Judgement::compile_error(
                    None,
                    submission.path(),
                    diagnostics,
                )));
                Vec::new()
            }
            Some(Err(NotBuilt::Error(error))) => return Err(error.into()),
            _ => return Err(Errors(errors.into())),
        },
    };
    Ok(Selection { submission, problems })
}

/// Keeps the case with that id, else those whose id or name holds the text.
pub fn filter_cases(cases: &mut Vec<Case>, text: &str) {
    if cases.iter().any(|case| case.id == text) {
        cases.retain(|case| case.id == text);
    } else {
        cases.retain(|case| {
            case.id.contains(text) || case.name.as_ref().is_some_and(|name| name.contains(text))
        });
    }
}

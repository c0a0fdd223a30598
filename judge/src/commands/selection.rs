//! From what the user named to submissions, problems and cases.

use std::path::Path;
use std::sync::Arc;

use super::Errors;
use crate::build::{BuildContext, NotBuilt};
use crate::error::Error;
use crate::judging::{Cases, Event, Judgement};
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

/// The case with the id `text`, else those whose id or name holds it; with no text, all.
pub fn cases(problem: &Problem, mut stored: Vec<Case>, text: Option<&str>) -> Result<Cases, Error> {
    if let Some(at) = stored.iter().position(|case| Some(case.id.as_str()) == text) {
        return Ok(Cases { stored: vec![stored.swap_remove(at)], ..Cases::default() });
    }
    let digests = problem.digests()?;
    let mut ids = digests.ids();
    match text {
        Some(text) if ids.iter().any(|id| id == text) => {
            (stored, ids) = (Vec::new(), vec![text.into()])
        }
        Some(text) => {
            ids.retain(|id| id.contains(text));
            stored.retain(|case| {
                case.id.contains(text) || case.name.as_ref().is_some_and(|name| name.contains(text))
            });
        }
        None => {}
    }
    Ok(Cases { stored, generated_ids: ids.into_iter().collect(), digests })
}

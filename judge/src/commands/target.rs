//! From a name on the command line to the problem that `add` or `new` writes to.

use std::path::PathBuf;

use super::flags::Common;
use crate::error::{Error, Result};
use crate::import::Target;
use crate::model::names;
use crate::os::paths;
use crate::problem::{Catalog, Compare, Draft, Problem, Settings};

const MAX_NAME_BYTES: usize = 120;

#[derive(clap::Args, Debug)]
#[group(id = "target")]
pub struct Args {
    /// The problem's name; one that is not known starts a new problem
    problem: String,

    /// How answers are compared, for a problem that does not say yet [default: exact]
    #[arg(long, value_name = "RULE")]
    compare: Option<Compare>,

    #[command(flatten)]
    pub common: Common,
}

pub fn find(args: &Args) -> Result<Target> {
    let mut target = named(&args.common, &args.problem)?;
    match args.compare {
        Some(Compare::Checker) if target.draft.problem.settings.checker.is_none() => {
            return Err(Error::input(
                "the problem has no checker yet; leave --compare out, then set `checker` and `compare` in its problem.json",
            ));
        }
        Some(compare) => target.draft.set("compare", &compare.name().into())?,
        None => {}
    }
    Ok(target)
}

fn named(common: &Common, name: &str) -> Result<Target> {
    let folder = common.cases.clone().or_else(Catalog::nearest_folder);
    let folder = folder.unwrap_or_else(|| PathBuf::from(Catalog::FOLDER_NAME));
    let catalog = folder.exists().then(|| common.catalog()).transpose()?;
    let known = match &catalog {
        Some(catalog) if catalog.is_one_problem => Some(catalog.require(name)?),
        Some(catalog) => catalog.named(name)?,
        None => None,
    };
    if let Some(problem) = known {
        return Ok(Target { draft: Draft::of(problem)?, is_new: false, near: None });
    }
    check_name(name)?;
    let near = catalog.and_then(|catalog| names::nearest(name, catalog.names()).map(Into::into));
    let folder = paths::for_display(&folder).join(name);
    let problem = Problem { name: name.to_owned(), folder, settings: Settings::default() };
    Ok(Target { draft: Draft::of(problem)?, is_new: true, near })
}

/// A new name becomes a folder's and a source file's, so it can hold nothing of a path.
fn check_name(name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_');
    if name.len() <= MAX_NAME_BYTES
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(is_allowed)
    {
        return Ok(());
    }
    Err(Error::input(format!(
        "`{name}` cannot name a problem; use up to {MAX_NAME_BYTES} letters, digits, - and _, as in `two-sum`"
    )))
}

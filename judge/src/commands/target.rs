//! The problem that `add` or `new` is to write to, which may not exist yet.

use std::path::PathBuf;

use super::flags::Common;
use super::import::Import;
use crate::error::{Error, Result};
use crate::model::{names, paths};
use crate::problem::{Catalog, Compare, Draft, Problem, Settings};
use crate::report::{Report, Tone, changes};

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

pub struct Target {
    pub draft: Draft,
    pub is_new: bool,
    /// For a new problem, a known one whose name may have been meant.
    pub near: Option<String>,
}

impl Target {
    pub fn find(args: &Args) -> Result<Self> {
        let mut target = Self::named(&args.common, &args.problem)?;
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

    /// Writes the problem's new keys and cases, and tells of them.
    pub fn write(&self, import: Option<Import>, report: &mut Report) -> Result<()> {
        let (draft, problem) = (&self.draft, &self.draft.problem);
        draft.write()?;
        let imported = import.map(|import| import.write(problem)).transpose()?;
        report.attach("problem", problem.name.as_str().into());
        if self.is_new {
            let text = format!("the problem `{}`{}", problem.name, self.suggestion());
            report.say(&[changes::line(Tone::Good, "started", text)]);
        }
        if !draft.added.is_empty() {
            let file = paths::for_display(&problem.file());
            let text = format!("{} in {}", names::list(&draft.added), file.display());
            report.say(&[changes::line(Tone::Good, "set", text)]);
        }
        imported.iter().for_each(|imported| imported.tell(problem, report));
        Ok(())
    }

    /// A question to end a sentence with, where the name may be a slip. Else nothing.
    pub fn suggestion(&self) -> String {
        self.near.iter().map(|near| format!("; did you mean `{near}`?")).collect()
    }

    fn named(common: &Common, name: &str) -> Result<Self> {
        let folder = common.cases.clone().or_else(Catalog::nearest_folder);
        let folder = folder.unwrap_or_else(|| PathBuf::from(Catalog::FOLDER_NAME));
        let catalog = folder.exists().then(|| common.catalog()).transpose()?;
        let known = match &catalog {
            Some(catalog) if catalog.is_one_problem => Some(catalog.require(name)?),
            Some(catalog) => catalog.named(name)?,
            None => None,
        };
        if let Some(problem) = known {
            return Ok(Self { draft: Draft::of(problem)?, is_new: false, near: None });
        }
        check_name(name)?;
        let near =
            catalog.and_then(|catalog| names::nearest(name, catalog.names()).map(Into::into));
        let folder = paths::for_display(&folder).join(name);
        let problem = Problem { name: name.to_owned(), folder, settings: Settings::default() };
        Ok(Self { draft: Draft::of(problem)?, is_new: true, near })
    }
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

//! `judge new PROBLEM`

use std::path::PathBuf;

use clap::ValueHint;
use clap::builder::PossibleValuesParser;

use super::pasted::Pasted;
use super::target;
use super::{Errors, reporting};
use crate::Status;
use crate::error::Error;
use crate::examples::{self, Arity, Example};
use crate::import::{Import, Target};
use crate::judging;
use crate::language;
use crate::model::Shape;
use crate::problem::Description;
use crate::report::{Report, Started};
use crate::starter::{Starter, shape, snippet};

const EXAMPLES: &str = "\
Examples:
  judge new two-sum                 the statement and signature of a known problem
  judge new 1 --lang cpp            the same by LeetCode's number, in C++
  judge new two-sum --fresh         start again; the history keeps the old file
  judge new anagrams --snippet code.txt --examples page.txt --compare unordered-deep
                                    a new problem, from LeetCode's snippet and statement";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The code that LeetCode shows for the problem, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    snippet: Option<PathBuf>,

    /// Examples in any form that `add` reads, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    examples: Option<PathBuf>,

    /// The starter's language [default: the snippet's, else rust]
    #[arg(long, value_name = "LANGUAGE", value_parser = PossibleValuesParser::new(language::ALL.iter().map(|known| known.name())))]
    lang: Option<String>,

    /// Start afresh: move a file that is there into the history, and write the starter again
    #[arg(long)]
    fresh: bool,

    #[command(flatten)]
    target: target::Args,
}

pub fn run(args: &Args) -> Status {
    reporting(args.target.common.outputs(), |report| start(args, report))
}

fn start(args: &Args, report: &mut Report) -> Result<(), Errors> {
    let mut read = |path: &Option<PathBuf>, what| {
        path.as_deref().map(|path| Pasted::read(path, what, report)).transpose()
    };
    let (snippet, examples) =
        (read(&args.snippet, "the snippet")?, read(&args.examples, "the examples")?);
    let (target, Plan { starter, shape, import, has_cases }) =
        target::plan(&args.target, |target| {
            plan(target, args, snippet.as_ref(), examples.as_ref())
        })?;
    report.show(&target.write(import)?);

    let problem = &target.draft.problem;
    let (written, rerun) =
        (starter.write(problem, &shape, args.fresh)?, args.target.common.outputs().rerun);
    report.show(&Started { written, problem: &problem.name, has_cases, rerun });
    Ok(())
}

/// What is to be written, all of it checked.
struct Plan {
    starter: Starter,
    shape: Shape,
    import: Option<Import>,
    has_cases: bool,
}

fn plan(
    target: &mut Target,
    args: &Args,
    snippet: Option<&Pasted>,
    examples: Option<&Pasted>,
) -> Result<Plan, Errors> {
    if target.is_new && snippet.is_none() {
        return Err(unknown(target).into());
    }
    let draft = &mut target.draft;
    let cases = if target.is_new { Vec::new() } else { draft.problem.cases()? };
    let chosen = args.lang.as_deref().and_then(language::named);
    let (starter, shape, outline) = match snippet {
        Some(Pasted { origin, text }) => {
            let (starter, outline) = Starter::of_snippet(chosen, text, origin)?;
            let samples = examples.map(samples).unwrap_or_default();
            let shape = snippet::record(&outline, draft, &samples, origin)?;
            starter.record_spelling(draft)?;
            judging::check_files(&draft.problem, &cases)?;
            let stated = shape::of_problem(&draft.problem, &cases).unwrap_or(shape);
            let starter = starter.in_language(chosen, &stated, &draft.problem)?;
            (starter, stated, Some(outline))
        }
        None => {
            let shape = shape::of_problem(&draft.problem, &cases)?;
            (
                Starter::of_shape(chosen.unwrap_or(language::ALL[0]), &shape, &draft.problem)?,
                shape,
                None,
            )
        }
    };
    let plan =
        |pasted: &Pasted| Import::plan(draft, &pasted.text, &pasted.origin, outline.as_ref());
    let import = examples.map(plan).transpose()?;
    let has_cases = import.is_some() || !cases.is_empty();
    let starter = starter.with_description(&Description::of(&draft.problem, &cases)?);
    Ok(Plan { starter, shape, import, has_cases })
}

/// Faults in the text are left for the import to report.
fn samples(pasted: &Pasted) -> Vec<Example> {
    examples::read(&pasted.text, &pasted.origin, Arity::All).unwrap_or_default()
}

fn unknown(target: &Target) -> Error {
    let name = &target.draft.problem.name;
    let remedy = match &target.near {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`judge list --all` shows the known ones.".into(),
    };
    Error::input(format!(
        "there is no problem `{name}`; {remedy} To start a new one, give --snippet FILE and --examples FILE"
    ))
}

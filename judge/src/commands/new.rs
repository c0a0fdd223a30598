//! `judge new PROBLEM`

use std::path::PathBuf;

use clap::ValueHint;

use super::import::Import;
use super::pasted::Pasted;
use super::target::{self, Target};
use super::{Errors, reporting};
use crate::Status;
use crate::error::Error;
use crate::examples::{self, Arity};
use crate::judging;
use crate::report::{Line, Report, Tone, changes};
use crate::starter::{Editing, Language, Starter, Written, shape};

const EXAMPLES: &str = "\
Examples:
  judge new two-sum                 the bare signature of a known problem
  judge new two-sum --lang cpp      the same in C++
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
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Language>,

    #[command(flatten)]
    target: target::Args,
}

pub fn run(args: &Args) -> Status {
    reporting(args.target.common.outputs(), |report| start(args, report))
}

fn start(args: &Args, report: &mut Report) -> Result<(), Errors> {
    let mut target = Target::find(&args.target)?;
    if target.is_new && args.snippet.is_none() {
        return Err(unknown(&target).into());
    }
    let mut read = |path: &Option<PathBuf>, what| {
        path.as_deref().map(|path| Pasted::read(path, what, report)).transpose()
    };
    let (snippet, examples) =
        (read(&args.snippet, "the snippet")?, read(&args.examples, "the examples")?);
    let draft = &mut target.draft;
    let cases = if target.is_new { Vec::new() } else { draft.problem.cases()? };
    let (starter, outline) = match snippet {
        Some(Pasted { origin, text }) => {
            let (starter, outline) = Starter::of_snippet(args.lang, &text, &origin)?;
            shape::record(&outline, draft, examples.as_ref().is_some_and(shows_length), &origin)?;
            judging::check_files(&draft.problem, &cases)?;
            (starter, Some(outline))
        }
        None => {
            let shape = shape::of_problem(&draft.problem, &cases)?;
            (Starter::of_shape(args.lang.unwrap_or(Language::Rust), &shape, &draft.problem)?, None)
        }
    };
    let import =
        examples.map(|pasted| Import::plan(draft, &pasted, outline.as_ref())).transpose()?;
    let has_cases = import.is_some() || !cases.is_empty();
    target.write(import, report)?;

    let problem = &target.draft.problem;
    let written = starter.write(problem)?;
    let path = written.path.to_string_lossy();
    let rerun = args.target.common.outputs().rerun;
    let (advice, next) = match has_cases {
        true => (format!("solve {path}, then run"), rerun.command(&[&path])),
        false => ("paste the examples into".into(), rerun.command(&["add", &problem.name])),
    };
    report.say(&tell(&written));
    report.say(&[
        changes::line(Tone::Strong, "next", format!("{advice}: ")).and(Tone::Strong, &next)
    ]);
    report.attach("starter", path.into());
    report.attach("next", next.into());
    Ok(())
}

/// Faults in the text are left for the import to report.
fn shows_length(pasted: &Pasted) -> bool {
    let read = examples::read(&pasted.text, &pasted.origin, Arity::All);
    read.into_iter().flatten().filter_map(|example| example.output).any(|output| output.is_prefix)
}

fn unknown(target: &Target) -> Error {
    let name = &target.draft.problem.name;
    let remedy = match &target.near {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`judge list` shows the known ones, and --cases DIR names their folder.".into(),
    };
    Error::input(format!(
        "there is no problem `{name}`; {remedy} To start a new one, give --snippet FILE and --examples FILE"
    ))
}

fn tell(written: &Written) -> Vec<Line> {
    let path = written.path.display();
    let starter = match written.is_new {
        true => changes::line(Tone::Good, "wrote", path),
        false => changes::line(Tone::Notice, "kept", format!("{path}, which was there already")),
    };
    let editing = match &written.editing {
        Editing::NewProject(manifest) => Some(changes::line(
            Tone::Good,
            "wrote",
            format!("{}, for rust-analyzer; open its folder in your editor", manifest.display()),
        )),
        Editing::Blocked(manifest) => Some(changes::note(format!(
            "{} is not the judge's, so rust-analyzer has not been told of the starter",
            manifest.display()
        ))),
        Editing::NothingToTell => None,
    };
    let moved = written
        .moved_because
        .map(|reason| changes::note(format!("the starter is kept apart because {reason}")));
    [Some(starter), editing, moved].into_iter().flatten().collect()
}

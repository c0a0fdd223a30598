//! `judge add PROBLEM [FILE]`

use std::path::PathBuf;

use clap::ValueHint;

use super::misplaced;
use super::pasted::Pasted;
use super::reporting;
use super::target;
use crate::Status;
use crate::error::Error;
use crate::import::Import;

const EXAMPLES: &str = "\
Examples:
  judge add two-sum                             paste a statement, an example or the test box
  judge add two-sum testcases.txt               read a file, such as leetgo's
  echo 'n = 6' | judge add n-queens-ii          the reference solution gives the output
  judge add anagrams page.txt --compare unordered-deep    start a problem whose order is free";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    target: target::Args,

    /// The text of the examples [default: standard input]
    #[arg(default_value = "-", hide_default_value = true, value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

pub fn run(args: &Args) -> Status {
    reporting(args.target.common.outputs(), |report| {
        let pasted = Pasted::read(&args.file, "the examples", report)?;
        let (target, import) = target::plan(&args.target, |target| {
            Import::plan(&mut target.draft, &pasted.text, &pasted.origin, None).map_err(|errors| {
                let mut errors = misplaced::examples(&pasted, errors);
                let message = format!("there is no problem `{}` yet", target.draft.problem.name);
                errors.0.extend(
                    target.near.is_some().then(|| Error::input(message + &target.suggestion())),
                );
                errors
            })
        })?;
        report.show(&target.write(Some(import))?);
        Ok(())
    })
}

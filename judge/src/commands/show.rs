//! `judge show PROBLEM`

use super::flags::Common;
use super::reporting;
use crate::Status;
use crate::problem::Description;
use crate::report::{Note, Shown};

const EXAMPLES: &str = "\
Examples:
  judge show coin-change
  judge show 322                    the same, by LeetCode's number";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problem's name, number or link
    problem: String,

    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Args) -> Status {
    let outputs = args.common.outputs();
    reporting(outputs.clone(), |report| {
        let catalog = args.common.catalog()?;
        let problem = catalog.require(&args.problem)?;
        let description = Description::of(&problem, &problem.cases()?)?;
        report.show(&Shown { problem: &problem.name, description, rerun: outputs.rerun });
        catalog.mention_of_hidden(&problem).iter().for_each(|text| report.show(&Note(text)));
        Ok(())
    })
}

//! `judge list`

use serde_json::json;

use super::flags::Common;
use super::reporting;
use crate::Status;
use crate::model::names;
use crate::problem::{Compare, Problem};
use crate::report::{Line, Tone};

const EXAMPLES: &str = "\
Examples:
  judge list                        the problems in the nearest cases/
  judge list --cases ~/practice     those in another folder
  judge list --format json          for a script to read";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    common: Common,
}

pub fn run(args: &Args) -> Status {
    reporting(args.common.outputs(), |report| {
        let catalog = args.common.catalog()?;
        report.errors(catalog.strays());
        let mut counted = Vec::new();
        for problem in catalog.problems() {
            match problem {
                Ok(problem) => {
                    let (cases, errors) = problem.readable_cases();
                    report.errors(errors);
                    counted.push((problem, cases.len()));
                }
                Err(error) => report.errors([error]),
            }
        }
        report.attach("problems", counted.iter().map(entry).collect());
        report.say(&table(&counted, report.width()));
        if catalog.names().next().is_none() {
            let folder = catalog.folder().unwrap_or("".as_ref()).display();
            report.say(&[Line::plain(format!(
                "{folder} has no problems; start one with `judge new`"
            ))]);
        }
        Ok(())
    })
}

fn entry((problem, cases): &(Problem, usize)) -> serde_json::Value {
    let settings = &problem.settings;
    json!({
        "name": problem.name,
        "title": settings.title.as_ref().unwrap_or(&problem.name),
        "cases": cases,
        "compare": settings.compare.name(),
        "has_reference": !settings.solutions.is_empty(),
    })
}

fn table(counted: &[(Problem, usize)], width: usize) -> Vec<Line> {
    let name = |problem: &Problem| Line::new(Tone::Strong, &problem.name);
    let name_width = counted.iter().map(|(problem, _)| name(problem).width()).max().unwrap_or(0);
    let digits = counted.iter().map(|(_, cases)| cases.to_string().len()).max().unwrap_or(0);
    let row = |(problem, cases): &(Problem, usize)| {
        let settings = &problem.settings;
        let count = Line::plain(names::count(*cases, "case"));
        let rule = (settings.compare != Compare::Exact).then(|| settings.compare.name());
        name(problem)
            .padded(name_width + 2 + digits - cases.to_string().len())
            .then(count)
            .padded(name_width + digits + "   cases  ".len())
            .and(
                Tone::Plain,
                settings.title.iter().map(|title| format!("{title} ")).collect::<String>(),
            )
            .and(Tone::Dim, rule.map(|rule| format!("({rule})")).unwrap_or_default())
            .clipped(width)
    };
    counted.iter().map(row).collect()
}

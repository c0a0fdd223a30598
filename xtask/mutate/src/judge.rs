//! Asks the judge about mutants, which are submissions like any other.

use std::path::Path;
use std::process::Command;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::Result;
use crate::problem::CASES;

/// The search for an input that kills a survivor.
const SEARCH: [&str; 4] = ["--seed", "1", "--runs", "2000"];
const SHOWN_CHARACTERS: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    /// It does not compile.
    Unbuilt,
    Killed {
        case: String,
        by_time_out: bool,
    },
    Survived,
}

pub struct Judge<'a> {
    pub program: &'a Path,
    pub problem: &'a str,
    pub folder: &'a Path,
}

#[derive(Deserialize)]
struct Report {
    errors: Vec<Error>,
    results: Vec<Judgement>,
}

#[derive(Deserialize)]
struct Error {
    message: String,
}

#[derive(Deserialize)]
struct Judgement {
    verdict: String,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    id: String,
    /// Only a failing case has one.
    input: Option<Box<RawValue>>,
}

impl Judge<'_> {
    pub fn fates(&self, files: &[&Path]) -> Result<Vec<Fate>> {
        if files.is_empty() {
            return Ok(Vec::new());
        }
        let results = self
            .ask(Command::new(self.program).args(files).args(["--fail-fast", "--verdict-only"]))?;
        if results.len() != files.len() {
            return Err("the judge did not give a verdict on each mutant".into());
        }
        let fate = |result: Judgement| match result.cases.into_iter().find(|it| it.input.is_some())
        {
            Some(case) => {
                Fate::Killed { case: case.id, by_time_out: result.verdict == "time_limit_exceeded" }
            }
            None if result.verdict == "accepted" => Fate::Survived,
            None => Fate::Unbuilt,
        };
        Ok(results.into_iter().map(fate).collect())
    }

    /// The smallest input that `stress` finds the mutant to fail on.
    pub fn killing_input(&self, file: &Path) -> Result<Option<String>> {
        let results = self.ask(Command::new(self.program).arg("stress").arg(file).args(SEARCH))?;
        let input = results.into_iter().flat_map(|result| result.cases).find_map(|case| case.input);
        Ok(input.map(|input| input.get().chars().take(SHOWN_CHARACTERS).collect()))
    }

    fn ask(&self, command: &mut Command) -> Result<Vec<Judgement>> {
        command.args(["--cases", CASES, "--problem", self.problem, "--format", "json"]);
        // Mutants have no place in anybody's practice history.
        let output = command.env("JUDGE_DATA_DIR", self.folder).output()?;
        let report: Report = serde_json::from_slice(&output.stdout).map_err(|_| {
            format!("the judge gave no report: {}", String::from_utf8_lossy(&output.stderr))
        })?;
        match report.errors.into_iter().next() {
            Some(error) => Err(error.message.into()),
            None => Ok(report.results),
        }
    }
}

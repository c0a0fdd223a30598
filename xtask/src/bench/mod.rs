//! `cargo xtask bench`: each piece of work beside its baseline, interleaved in one run.

mod building;
mod catalogue;
mod failing;
mod go;
mod hosted;
mod java;
mod javascript;
mod listing;
mod measure;
mod memory;
mod python;
mod scaling;
mod solver;
mod table;
mod trials;
mod waits;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use self::table::Row;
use crate::scratch::Scratch;
use crate::{Result, judge};

type Group = fn(&Bench) -> Result<Vec<Row>>;

const GROUPS: [(&str, Group); 15] = [
    ("rust", building::rust),
    ("cpp", building::cpp),
    ("python", python::rows),
    ("java", java::rows),
    ("javascript", javascript::javascript),
    ("typescript", javascript::typescript),
    ("go", go::rows),
    ("cases", scaling::cases),
    ("answers", scaling::answers),
    ("memory", memory::rows),
    ("listing", listing::rows),
    ("catalogue", catalogue::verdicts),
    ("failing", failing::rows),
    ("trials", trials::rows),
    ("solver", solver::rows),
];

/// These time fresh clones, and so need no release build.
const WAITS: [(&str, Group); 4] = [
    ("first-command", waits::first_command),
    ("every-problem", waits::every_problem),
    ("ci", waits::ci),
    ("checkout", waits::later_runs),
];

/// A release build of the judge, with a folder and a cache of its own.
pub struct Bench {
    judge: PathBuf,
    scratch: Scratch,
    checkouts: waits::Checkouts,
}

impl Bench {
    fn judge(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut judge = Command::new(&self.judge);
        judge
            .args(arguments)
            .current_dir(self.scratch.path())
            .env("JUDGE_CACHE_DIR", self.scratch.path().join("cache"))
            .env("JUDGE_DATA_DIR", self.scratch.path().join("data"));
        judge
    }
}

/// Measures the named groups, or all. A missed target is a failure.
pub fn run(names: &[&str]) -> Result {
    let groups = || GROUPS.iter().chain(&WAITS);
    let known: Vec<&str> = groups().map(|(name, _)| *name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        let known = known.join(", ");
        return Err(format!("there is no group `{unknown}`; the groups are {known}").into());
    }
    let is_chosen = |(name, _): &&(&str, Group)| names.is_empty() || names.contains(name);
    if GROUPS.iter().any(|group| is_chosen(&group)) {
        judge::build("release", &[])?;
    }
    let (judge, scratch) = (judge::path("release")?, Scratch::new("bench")?);
    let bench = Bench { judge, scratch, checkouts: waits::Checkouts::default() };
    let mut rows = Vec::new();
    for (name, group) in groups().filter(is_chosen) {
        eprintln!("measuring: {name}");
        rows.extend(group(&bench)?);
    }
    print!("{}", table::markdown(&rows));
    match rows.iter().filter(|row| !row.is_met()).count() {
        0 => Ok(()),
        missed => Err(format!("{missed} of {} targets missed", rows.len()).into()),
    }
}

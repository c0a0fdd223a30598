//! `cargo xtask bench`: each piece of work beside its baseline, interleaved in one run.

mod building;
mod catalogue;
mod hosted;
mod java;
mod listing;
mod measure;
mod memory;
mod python;
mod scaling;
mod solver;
mod table;
mod trials;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use self::table::Row;
use crate::Result;
use crate::scratch::Scratch;

type Group = fn(&Bench) -> Result<Vec<Row>>;

const GROUPS: [(&str, Group); 12] = [
    ("rust", building::rust),
    ("cpp", building::cpp),
    ("python", python::rows),
    ("java", java::rows),
    ("cases", scaling::cases),
    ("answers", scaling::answers),
    ("memory", memory::rows),
    ("listing", listing::rows),
    ("catalogue", catalogue::verdicts),
    ("checkout", catalogue::checkout),
    ("trials", trials::rows),
    ("solver", solver::rows),
];

/// A release build of the judge, with a folder and a cache of its own.
pub struct Bench {
    judge: PathBuf,
    scratch: Scratch,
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
    if let Some(unknown) = names.iter().find(|name| GROUPS.iter().all(|(known, _)| known != *name))
    {
        return Err(format!(
            "there is no group `{unknown}`; the groups are {}",
            GROUPS.map(|(name, _)| name).join(", ")
        )
        .into());
    }
    let bench = Bench { judge: crate::judge::build("release")?, scratch: Scratch::new("bench")? };
    let mut rows = Vec::new();
    for (name, group) in GROUPS.iter().filter(|(name, _)| names.is_empty() || names.contains(name))
    {
        eprintln!("measuring: {name}");
        rows.extend(group(&bench)?);
    }
    print!("{}", table::markdown(&rows));
    match rows.iter().filter(|row| !row.is_met()).count() {
        0 => Ok(()),
        missed => Err(format!("{missed} of {} targets missed", rows.len()).into()),
    }
}

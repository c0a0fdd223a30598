//! What somebody waits for in a fresh clone, at `HEAD` and at an earlier commit.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::Command;

use super::Bench;
use super::measure::{interleaved, seconds};
use super::table::{Row, Target};
use crate::cargo::{cargo, root, succeed};
use crate::{Result, alive};

/// The release whose waits the targets are shares of.
pub const BASELINE: &str = "7df29bb";

/// Each takes minutes to make, so the groups of one run share them.
#[derive(Default)]
pub struct Checkouts {
    baseline: OnceCell<Judged>,
    head: OnceCell<Judged>,
}

/// A fresh clone in which bare `cargo xtask judge` has run once.
struct Judged {
    checkout: Checkout,
    seconds: f64,
}

/// A clone with a target folder, a cache and a practice history of its own.
pub struct Checkout {
    folder: PathBuf,
    commit: &'static str,
}

/// A shared machine's speed drifts, so this is timed both before the baseline and after it.
pub fn first_command(bench: &Bench) -> Result<Vec<Row>> {
    let first = |name| Checkout::new(bench, name, "HEAD")?.time(&["judge", "solution/"]);
    let (before, baseline, after) = (first("before")?, baseline(bench)?.seconds, first("after")?);
    let work = "`cargo xtask judge solution/` on a fresh clone";
    let times = [before.midpoint(after), baseline];
    Ok(vec![Row::timed(work, "the earlier first command", times, Target::AtMost(0.35))])
}

/// The baseline has about half as many problems.
pub fn every_problem(bench: &Bench) -> Result<Vec<Row>> {
    let (head, baseline) = (head(bench)?, baseline(bench)?);
    let work = "`cargo xtask judge` on a fresh clone";
    Ok(vec![Row::timed(work, BASELINE, [head.seconds, baseline.seconds], Target::AtMost(0.8))])
}

pub fn ci(bench: &Bench) -> Result<Vec<Row>> {
    let times = [head(bench)?.checkout.time(&["ci"])?, baseline(bench)?.checkout.time(&["ci"])?];
    Ok(vec![Row::timed("`cargo xtask ci` after that", BASELINE, times, Target::AtMost(0.5))])
}

pub fn later_runs(bench: &Bench) -> Result<Vec<Row>> {
    let checkout = &head(bench)?.checkout;
    let [all] = interleaved(3, [&mut || checkout.time(&["judge"])])?;
    let [queens] = interleaved(9, [&mut || checkout.time(&["judge", "--problem", "n-queens"])])?;
    let row = |work, times| Row::timed(work, "the ceiling", times, Target::AtMost(1.0));
    Ok(vec![
        row("a later `cargo xtask judge`", [all, 15.0]),
        row("the same with `--problem n-queens`", [queens, 0.5]),
    ])
}

fn baseline(bench: &Bench) -> Result<&Judged> {
    judged(bench, &bench.checkouts.baseline, BASELINE)
}

fn head(bench: &Bench) -> Result<&Judged> {
    judged(bench, &bench.checkouts.head, "HEAD")
}

fn judged<'a>(
    bench: &Bench,
    kept: &'a OnceCell<Judged>,
    commit: &'static str,
) -> Result<&'a Judged> {
    if let Some(judged) = kept.get() {
        return Ok(judged);
    }
    let checkout = Checkout::new(bench, commit, commit)?;
    let seconds = checkout.time(&["judge"])?;
    Ok(kept.get_or_init(|| Judged { checkout, seconds }))
}

impl Checkout {
    /// The crates are downloaded here, so that the network is not timed.
    pub fn new(bench: &Bench, name: &str, commit: &'static str) -> Result<Self> {
        let folder = bench.scratch.path().join(name).join("clone");
        succeed(Command::new("git").args(["clone", "--quiet"]).arg(root()).arg(&folder))?;
        let mut checkout = Command::new("git");
        succeed(checkout.args(["checkout", "--quiet", "--detach", commit]).current_dir(&folder))
            .map_err(|error| format!("{error}; a shallow clone needs `git fetch --unshallow`"))?;
        succeed(cargo(&["fetch", "--quiet", "--locked"]).current_dir(&folder))?;
        Ok(Self { folder, commit })
    }

    /// The seconds that `cargo xtask` takes with these arguments.
    fn time(&self, arguments: &[&str]) -> Result<f64> {
        let mut task = cargo(&[&["xtask"], arguments].concat());
        self.confine(&mut task);
        let what = format!("timing `cargo xtask {}` at {}", arguments.join(" "), self.commit);
        alive::showing(&what, || seconds(&mut task, 0))
    }

    /// Builds the clone's judge as `cargo install` would, and gives a command that runs it.
    pub fn optimised_judge(&self) -> Result<Command> {
        let mut build = cargo(&["build", "--quiet", "--release", "--package", "judge"]);
        self.confine(&mut build);
        alive::showing(&format!("building the judge of {}", self.commit), || succeed(&mut build))?;
        let mut judge = Command::new(self.folder.join("target/release/judge"));
        self.confine(&mut judge);
        Ok(judge)
    }

    fn confine(&self, command: &mut Command) {
        command
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", self.folder.join("target"))
            .env("JUDGE_CACHE_DIR", self.folder.with_file_name("cache"))
            .env("JUDGE_DATA_DIR", self.folder.with_file_name("data"));
    }
}

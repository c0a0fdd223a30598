//! Remembers the slow runs that went as they should, since they are most of a verification's time.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use crate::build::{BuildContext, Key};
use crate::error::Result;
use crate::judging::Harness;
use crate::problem::{Case, Problem};

/// A quicker run is simply made again.
const SLOW: Duration = Duration::from_millis(50);
const FILE: &str = "runs";
const TIMED_OUT: &str = "timed-out";

#[derive(Clone, Copy)]
pub enum Run {
    Passed(Duration),
    TimedOut,
}

/// Those of one build, under one problem's limits and rules.
pub struct SlowRuns<'a> {
    context: &'a BuildContext,
    file: PathBuf,
    _lock: File,
    by_case: HashMap<String, Run>,
}

impl<'a> SlowRuns<'a> {
    pub fn open(context: &'a BuildContext, problem: &Problem, harness: &Harness) -> Result<Self> {
        let settings = &problem.settings;
        let rules = (
            (settings.compare, settings.tolerance, settings.answer, &settings.mutates),
            (&harness.interface.shape, harness.limits, env!("CARGO_PKG_VERSION")),
        );
        // An interpreter is the same program whatever it runs, so the sources count too.
        let sources = settings.checker.iter().chain(&settings.adapters).map(PathBuf::as_path);
        let sources = sources.chain([harness.submission().path()]);
        let key = Key::new("slow runs")
            .with(format!("{rules:?}"))
            .with_stamp(&harness.program().path)
            .with_all(sources.map(|path| Key::of_contents(path).unwrap_or_default()));
        let (folder, lock) = context.cache.workspace(&key)?;
        let file = folder.join(FILE);
        let by_case =
            fs::read_to_string(&file).unwrap_or_default().lines().filter_map(read).collect();
        Ok(Self { context, file, _lock: lock, by_case })
    }

    pub fn get(&self, case: &Case) -> Option<Run> {
        self.by_case.get(&name(case)).copied()
    }

    pub fn add(&mut self, case: &Case, run: Run) -> Result<()> {
        if matches!(run, Run::Passed(cpu) if cpu < SLOW) {
            return Ok(());
        }
        self.by_case.insert(name(case), run);
        let line = |(case, run): (&String, &Run)| match run {
            Run::Passed(cpu) => format!("{case} {}\n", cpu.as_millis()),
            Run::TimedOut => format!("{case} {TIMED_OUT}\n"),
        };
        self.context.cache.write(&self.file, self.by_case.iter().map(line).collect::<String>())
    }
}

fn read(line: &str) -> Option<(String, Run)> {
    let run = match line.split_once(' ')? {
        (case, TIMED_OUT) => (case.into(), Run::TimedOut),
        (case, ms) => (case.into(), Run::Passed(Duration::from_millis(ms.parse().ok()?))),
    };
    Some(run)
}

fn name(case: &Case) -> String {
    let values = case.arguments().iter().chain(case.packed_expected());
    let key = Key::new("case").with_all(case.names().unwrap_or_default());
    key.with_all(values.map(|value| value.bytes())).name()
}

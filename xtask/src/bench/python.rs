//! Python submissions, against the interpreter alone.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use super::Bench;
use super::building::saving;
use super::measure::{interleaved, seconds};
use super::table::{Row, Target};
use crate::Result;

const IMPLICIT: &str = "string re datetime collections heapq bisect copy math random statistics \
    itertools functools operator io sys json builtins typing";
const SOURCE: &str = "class Solution:
    def best(self, nums: List[int]) -> int:
        @cache
        def after(at: int) -> int:
            return max(after(at + 1), nums[at] + after(at + 2)) if at < len(nums) else 0
        return max(-inf, after(0))
";
const FEW_CASES: usize = 100;
const MANY_CASES: usize = 10_000;
/// The baseline for many cases is worked out from this many processes.
const PROCESSES: usize = 100;

pub fn rows(bench: &Bench) -> Result<Vec<Row>> {
    let Some(python) = real_python() else {
        eprintln!("skipped: there is no Python");
        return Ok(Vec::new());
    };
    let imports = IMPLICIT.split(' ').map(|name| format!("import {name}\nfrom {name} import *\n"));
    let alone =
        format!("{}{SOURCE}print(Solution().best([1, 0, 7]))\n", String::from_iter(imports));
    let mut plain = Command::new(python);
    plain.arg(bench.scratch.write("alone.py", alone)?);
    let problem = |count: usize| -> Result<Command> {
        let case =
            |first| format!("{{\"input\": [[{first}, 0, 7]], \"expected\": {}}}\n", first + 7);
        let folder = format!("best-{count}");
        bench
            .scratch
            .write(&format!("{folder}/all.jsonl"), String::from_iter((0..count).map(case)))?;
        Ok(bench.judge(["mine.py", "--cases", &folder]))
    };
    let (mut few, mut many) = (problem(FEW_CASES)?, problem(MANY_CASES)?);
    let saved = interleaved(
        21,
        [&mut saving(bench, "mine.py", SOURCE, &mut few), &mut || seconds(&mut plain, 0)],
    )?;
    let mut start_processes = || {
        let sample = (0..PROCESSES).map(|_| seconds(&mut plain, 0)).sum::<Result<f64>>()?;
        Ok(sample * (MANY_CASES / PROCESSES) as f64)
    };
    let batched = interleaved(3, [&mut || seconds(&mut many, 0), &mut start_processes])?;
    Ok(vec![
        Row::timed("save to verdict, Python", "the interpreter alone", saved, Target::AtMost(2.0)),
        Row::timed(
            "10,000 small cases, Python",
            "a process for each",
            batched,
            Target::FasterBy(50.0),
        ),
    ])
}

/// The interpreter itself. A version manager's shim would add its own start-up to the baseline.
fn real_python() -> Option<PathBuf> {
    let name = env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
    let asked =
        Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output().ok()?;
    asked.status.success().then(|| String::from_utf8_lossy(&asked.stdout).trim().into())
}

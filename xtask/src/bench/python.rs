//! Python submissions, against the interpreter alone.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use super::Bench;
use super::hosted::{self, Hosted};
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

pub fn rows(bench: &Bench) -> Result<Vec<Row>> {
    let Some(python) = real_python() else {
        eprintln!("skipped: there is no Python");
        return Ok(Vec::new());
    };
    let imports = IMPLICIT.split(' ').map(|name| format!("import {name}\nfrom {name} import *\n"));
    let alone =
        format!("{}{SOURCE}print(Solution().best([1, 0, 7]))\n", String::from_iter(imports));
    let mut run = Command::new(python);
    run.arg(bench.scratch.write("alone.py", alone)?);
    let python = Hosted {
        language: "Python",
        file: "mine.py",
        source: SOURCE,
        compile: None,
        run,
        baseline: "the interpreter alone",
        target: Target::AtMost(2.0),
    };
    hosted::rows(bench, python)
}

/// The interpreter itself. A version manager's shim would add its own start-up to the baseline.
fn real_python() -> Option<PathBuf> {
    let name = env::var_os("PYTHON").unwrap_or_else(|| "python3".into());
    let asked =
        Command::new(name).args(["-c", "import sys; print(sys.executable)"]).output().ok()?;
    asked.status.success().then(|| String::from_utf8_lossy(&asked.stdout).trim().into())
}

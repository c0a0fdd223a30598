//! The N-Queens solver. `solution/benches/queens.rs` measures it, and checks its counts.

use std::process::Stdio;

use super::Bench;
use super::table::{Row, Target};
use crate::Result;
use crate::cargo::cargo;

const ROWS: [(&str, &str, &str, Target); 4] = [
    ("list-9", "solve_n_queens, n = 9", "allocating the result", Target::AtMost(1.3)),
    ("list-12", "solve_n_queens, n = 12", "allocating the result", Target::AtMost(1.3)),
    ("count-16", "counting n = 16, one thread", "bitmask with mirror", Target::FasterBy(30.0)),
    ("threads-17", "counting n = 17, two threads", "one thread", Target::FasterBy(1.8)),
];

pub fn rows(_: &Bench) -> Result<Vec<Row>> {
    let mut bench = cargo(&[
        "bench",
        "--quiet",
        "--package=solution",
        "--no-default-features",
        "--bench=queens",
    ]);
    let output = bench.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err("the solver's benchmark failed".into());
    }
    let lines = String::from_utf8(output.stdout)?;
    let row = |(key, work, baseline, target): (&str, &str, &'static str, Target)| {
        let figures =
            lines.lines().find_map(|line| line.strip_prefix(key)?.trim().split_once('\t'));
        let (own, other) =
            figures.ok_or_else(|| format!("the solver's benchmark did not measure {key}"))?;
        Ok(Row::timed(work, baseline, [own.parse()?, other.parse()?], target))
    };
    ROWS.into_iter().map(row).collect()
}

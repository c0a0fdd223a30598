//! Many small cases, and one very large answer.

use std::process::{Command, Stdio};
use std::time::Instant;

use super::Bench;
use super::building::{BITMASK, real_rustc};
use super::measure::{interleaved, peak_memory, seconds};
use super::table::{Row, Target, Unit};
use crate::Result;
use crate::cargo::{cargo, succeed};

/// "In step" allows this much more growth than that of the bytes, for sorting and for caches.
const LEEWAY: f64 = 1.25;
const MAX_JUDGE_MIB: f64 = 400.0;

pub fn cases(bench: &Bench) -> Result<Vec<Row>> {
    bench
        .scratch
        .write("add.rs", "impl Solution { pub fn add(a: i32, b: i32) -> i32 { a + b } }")?;
    let problem = |count: usize| -> Result<(Command, usize)> {
        let lines: String = (0..count)
            .map(|a| format!("{{\"input\": {{\"a\": {a}, \"b\": 7}}, \"expected\": {}}}\n", a + 7))
            .collect();
        bench.scratch.write(&format!("add-{count}/all.jsonl"), &lines)?;
        Ok((bench.judge(["add.rs", "--cases", &format!("add-{count}")]), lines.len()))
    };
    let (mut few, mut many) = (problem(10_000)?, problem(100_000)?);

    let mut empty = empty_process(bench)?;
    let mut start_processes = || {
        let start = Instant::now();
        (0..10_000).try_for_each(|_| succeed(&mut empty))?;
        Ok(start.elapsed().as_secs_f64())
    };
    let against_processes = interleaved(3, [&mut || seconds(&mut few.0, 0), &mut start_processes])?;
    let mut rows = vec![Row::timed(
        "10,000 small cases",
        "10,000 empty processes",
        against_processes,
        Target::FasterBy(10.0),
    )];
    rows.extend(in_step("100,000 small cases", "10,000", &mut many, &mut few)?);

    bench.scratch.write("add-10000/problem.json", r#"{"solutions": ["../add.rs"]}"#)?;
    let mut stress = bench.judge(["stress", "add.rs", "--cases", "add-10000", "--runs", "10000"]);
    let [stressed] = interleaved(5, [&mut || seconds(&mut stress, 0)])?;
    rows.push(Row::timed(
        "stress, 10,000 inputs",
        "5,000 a second",
        [stressed, 2.0],
        Target::AtMost(1.0),
    ));
    Ok(rows)
}

pub fn answers(bench: &Bench) -> Result<Vec<Row>> {
    bench.scratch.write("right.rs", BITMASK)?;
    let spoiled = BITMASK.replacen(
        "        boards\n",
        "        boards[40_000].swap(2, 3);\n        boards\n",
        1,
    );
    bench.scratch.write("wrong.rs", spoiled)?;
    let problem = |n: usize| -> Result<(Command, usize)> {
        let list = [
            "run",
            "--quiet",
            "--release",
            "--package",
            "solution",
            "--",
            "list",
            &n.to_string(),
            "--json",
        ];
        let boards = String::from_utf8(cargo(&list).stderr(Stdio::inherit()).output()?.stdout)?;
        bench.scratch.write(&format!("queens-{n}/problem.json"), r#"{"compare": "unordered"}"#)?;
        bench.scratch.write(
            &format!("queens-{n}/all.json"),
            format!("{{\"input\": [{n}], \"expected\": {boards}}}"),
        )?;
        Ok((bench.judge(["right.rs", "--cases", &format!("queens-{n}")]), boards.len()))
    };
    let (mut smaller, mut larger) = (problem(12)?, problem(13)?);
    let mut rows =
        in_step("73,712 boards in any order (n = 13)", "n = 12", &mut larger, &mut smaller)?;
    let mut wrong = bench.judge(["wrong.rs", "--cases", "queens-13"]);
    let medians =
        interleaved(9, [&mut || seconds(&mut wrong, 1), &mut || seconds(&mut larger.0, 0)])?;
    rows.push(Row::timed(
        "one wrong board of 73,712, explained",
        "the accepted run",
        medians,
        Target::AtMost(2.0),
    ));
    Ok(rows)
}

/// Each side is a command, and the size of its cases in bytes.
fn in_step(
    work: &str,
    baseline: &'static str,
    large: &mut (Command, usize),
    small: &mut (Command, usize),
) -> Result<Vec<Row>> {
    let growth = large.1 as f64 / small.1 as f64;
    let target = Target::AtMost(LEEWAY * growth);
    let times =
        interleaved(9, [&mut || seconds(&mut large.0, 0), &mut || seconds(&mut small.0, 0)])?;
    let mut rows =
        vec![Row::timed(format!("{work}, {growth:.1} times the bytes"), baseline, times, target)];
    if let (Some(large_peak), Some(small_peak)) =
        (peak_memory(&mut large.0)?, peak_memory(&mut small.0)?)
    {
        let memory = |baseline, peak, target| Row {
            work: "the judge's peak memory for that".into(),
            baseline,
            unit: Unit::Mebibytes,
            medians: [large_peak, peak],
            target,
        };
        rows.extend([
            memory(baseline, small_peak, target),
            memory("the ceiling", MAX_JUDGE_MIB, Target::AtMost(1.0)),
        ]);
    }
    Ok(rows)
}

/// The system's `true`, which starts sooner than an empty Rust program, where there is one.
fn empty_process(bench: &Bench) -> Result<Command> {
    let mut empty = Command::new("/usr/bin/true");
    // Cargo's library path would have the loader search several folders at every start.
    if empty.env_clear().status().is_err() {
        let source = bench.scratch.write("empty.rs", "fn main() {}")?;
        succeed(
            Command::new(real_rustc()?).arg("-O").arg(&source).current_dir(bench.scratch.path()),
        )?;
        empty = Command::new(source.with_extension(""));
    }
    Ok(empty)
}

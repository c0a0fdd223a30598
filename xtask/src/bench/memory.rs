//! The judge's peak memory on a large case file.

use super::Bench;
use super::measure::{peak_memory, seconds};
use super::table::{Row, Target, Unit};
use crate::Result;

const SUM: &str = "fn sum(nums: Vec<i32>) -> i32";
const SAME: &str = "fn same(nums: Vec<i32>) -> Vec<i32>";

/// The numbers have one digit, since those are the largest in memory for their size in a file.
pub fn rows(bench: &Bench) -> Result<Vec<Row>> {
    let digits = |count: usize| format!("[{}]", vec!["1"; count].join(","));
    let one = format!(r#"{{"input": [{}], "expected": 5000000}}"#, digits(5_000_000));
    let many = format!("{{\"input\": [{0}], \"expected\": {0}}}\n", digits(100_000)).repeat(25);
    let files = [
        ("one case of 5,000,000 digits", SUM, "nums.iter().sum()", "", one),
        ("25 cases of 100,000 digits in and out", SAME, "nums", r#""0 <= nums[i] <= 9""#, many),
    ];
    let mut rows = Vec::new();
    for (index, (work, signature, body, constraints, cases)) in files.into_iter().enumerate() {
        let folder = format!("large-{index}");
        let settings = format!(r#"{{"signature": "{signature}", "constraints": [{constraints}]}}"#);
        bench.scratch.write(&format!("{folder}/problem.json"), settings)?;
        bench.scratch.write(&format!("{folder}/all.jsonl"), &cases)?;
        bench
            .scratch
            .write("large.rs", format!("impl Solution {{ pub {signature} {{ {body} }} }}"))?;
        let mut judge = bench.judge(["large.rs", "--cases", &folder]);
        // The first run is measured, since a later one may have less to check.
        let peak = peak_memory(&mut judge)?;
        seconds(&mut judge, 0)?;
        rows.extend(peak.map(|peak| Row {
            work: format!("the judge's peak memory, {work}"),
            baseline: "the case file",
            unit: Unit::Mebibytes,
            medians: [peak, cases.len() as f64 / f64::from(1 << 20)],
            target: Target::AtMost(12.0),
        }));
    }
    Ok(rows)
}

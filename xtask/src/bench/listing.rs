//! Listing the shipped problems, and choosing one among them all.

use super::Bench;
use super::measure::{interleaved, seconds};
use super::table::{Row, Target};
use crate::Result;
use crate::cargo::root;

const CEILING_SECONDS: f64 = 0.050;
/// Its name says nothing, so every problem's function has to be looked at.
const SUBMISSION: &str =
    "impl Solution { pub fn total_n_queens(n: i32) -> i32 { i32::from(n == 1) } }";

pub fn rows(bench: &Bench) -> Result<Vec<Row>> {
    bench.scratch.write("unnamed.rs", SUBMISSION)?;
    let cases = root().join("cases").to_string_lossy().into_owned();
    let mut rows = Vec::new();
    for (place, flags) in [("built in", &[][..]), ("in the checkout", &["--cases", &cases])] {
        let mut list = bench.judge(["list"].iter().chain(flags));
        // No case matches, so the run ends once the problem has been chosen and read.
        let mut choose = bench.judge(["unnamed.rs", "--case", "no such case"].iter().chain(flags));
        let medians =
            interleaved(21, [&mut || seconds(&mut list, 0), &mut || seconds(&mut choose, 2)])?;
        for (work, median) in ["list every problem", "choose a problem"].into_iter().zip(medians) {
            let medians = [median, CEILING_SECONDS];
            rows.push(Row::timed(
                format!("{work}, {place}"),
                "the ceiling",
                medians,
                Target::AtMost(1.0),
            ));
        }
    }
    Ok(rows)
}

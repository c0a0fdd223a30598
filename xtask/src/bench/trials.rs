//! What trial inputs add to a save.

use std::process::Command;

use super::Bench;
use super::building::real_rustc;
use super::measure::{interleaved, seconds};
use super::table::{Row, Target};
use crate::Result;

const PROBLEM: &str =
    r#"{"constraints": ["1 <= prices.length <= 10^5", "0 <= prices[i] <= 10^4"]}"#;
const EXAMPLE: &str = r#"{"input": {"prices": [4, 1, 6]}, "expected": 5}"#;
const LINEAR: &str = "impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut cheapest, mut best) = (i32::MAX, 0);
        for price in prices {
            cheapest = cheapest.min(price);
            best = best.max(price - cheapest);
        }
        best
    }
}
";
const MAIN: &str = "struct Solution;
fn main() { println!(\"{}\", Solution::max_profit(std::hint::black_box(vec![4, 1, 6]))); }";

pub fn rows(bench: &Bench) -> Result<Vec<Row>> {
    bench.scratch.write("trials/problem.json", PROBLEM)?;
    bench.scratch.write("trials/example.json", EXAMPLE)?;
    bench.scratch.write("profit.rs", LINEAR)?;
    let alone = bench.scratch.write("profit_alone.rs", format!("{LINEAR}{MAIN}"))?;
    let mut rustc = Command::new(real_rustc()?);
    rustc.args(["--edition=2024", "-Copt-level=2"]).arg(alone).current_dir(bench.scratch.path());
    // The build is the same with and without them, so it is left in the cache.
    let judge =
        |flag: Option<&str>| seconds(bench.judge(["profit.rs", "--cases", "trials"]).args(flag), 0);
    let [with, without, baseline] = interleaved(
        21,
        [&mut || judge(None), &mut || judge(Some("--no-trials")), &mut || seconds(&mut rustc, 0)],
    )?;
    let work = "trial inputs of 100,000 items";
    Ok(vec![Row::timed(work, "rustc alone", [with - without, baseline], Target::AtMost(0.5))])
}

//! Times the solver beside its baselines, and checks its counts up to n = 18.
//!
//! Standard output has one line a row: its key, the work's median seconds and the baseline's,
//! separated by tabs. Progress goes to standard error. A wrong answer is a panic.

#[path = "../tests/published/mod.rs"]
mod published;

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use solution::{Board, Solution};

fn main() {
    // `cargo test --all-targets` runs this too, but only `cargo bench` passes the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        eprintln!("nothing measured: run `cargo bench -p solution --bench queens`");
        return;
    }

    listing(9, 1001);
    listing(12, 51);
    compare(
        "count-16",
        5,
        &published::COUNTS[16],
        || count(16, 1),
        || mirror_count(16),
    );
    compare(
        "threads-17",
        9,
        &published::COUNTS[17],
        || count(17, 2),
        || count(17, 1),
    );

    eprintln!("checking the counts up to n = 18");
    for (n, &expected) in published::COUNTS.iter().enumerate() {
        assert_eq!(count(n, 2), expected, "wrong count for n = {n}");
    }
}

/// `solve_n_queens` against building the same result from boards that are already known.
fn listing(n: usize, rounds: usize) {
    let known: Vec<Board> = solution::boards(n).expect("n is small").collect();
    assert_eq!(
        known.len() as u128,
        published::COUNTS[n],
        "wrong count for n = {n}"
    );
    let allocate = || -> Vec<Vec<String>> {
        let draw = |board: &Board| board.rows().map(String::from).collect();
        black_box(&known).iter().map(draw).collect()
    };
    let solve = || Solution::solve_n_queens(black_box(n as i32));
    compare(&format!("list-{n}"), rounds, &allocate(), solve, allocate);
}

/// Runs both `rounds` times, taking turns to go first, and prints the row.
fn compare<T: PartialEq>(
    key: &str,
    rounds: usize,
    expected: &T,
    work: impl Fn() -> T,
    baseline: impl Fn() -> T,
) {
    eprintln!("measuring {key}");
    let sides: [&dyn Fn() -> T; 2] = [&work, &baseline];
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for side in [round % 2, 1 - round % 2] {
            let start = Instant::now();
            let answer = black_box(sides[side]());
            // Checking the answer and freeing it are charged to neither side.
            times[side].push(start.elapsed());
            assert!(answer == *expected, "wrong answer in {key}");
        }
    }
    let [work, baseline] = times.map(median);
    println!("{key}\t{work:.9}\t{baseline:.9}");
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64()
}

fn count(n: usize, threads: usize) -> u128 {
    let threads = NonZeroUsize::new(threads).expect("there is a thread");
    solution::count(black_box(n), threads).expect("n is small")
}

/// The usual bitmask search, over the left half of the first row. `n` must be even.
fn mirror_count(n: u32) -> u128 {
    fn search(free: u32, left: u32, right: u32, mut untried: u32) -> u64 {
        let mut boards = u64::from(free == 0);
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            let (free, left, right) = (free ^ queen, (left | queen) >> 1, (right | queen) << 1);
            boards += search(free, left, right, free & !(left | right));
        }
        boards
    }
    let n = black_box(n);
    2 * u128::from(search((1 << n) - 1, 0, 0, (1 << (n / 2)) - 1))
}

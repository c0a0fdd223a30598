//! Times the solver beside its baselines, and checks its counts up to n = 18.
//!
//! Standard output has one line a row: its key, the work's median seconds and the baseline's,
//! separated by tabs. Progress goes to standard error. A wrong answer is a panic.

#[path = "../tests/published/mod.rs"]
mod published;

use std::env;
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::process::{Command, Stdio};
use std::time::Instant;

use solution::{Board, Solution};

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [flag, side, n] if flag == "--list-once" => {
            println!("{}", time_listing(side, n.parse().expect("n is a number")));
        }
        _ if arguments.iter().any(|flag| flag == "--bench") => measure(),
        // `cargo test --all-targets` runs this too, without that flag.
        _ => eprintln!("nothing measured: run `cargo bench -p solution --bench queens`"),
    }
}

fn measure() {
    for (n, rounds) in [(9, 301), (12, 201)] {
        let listing = |side| move || time_listing_in_new_process(side, n);
        compare(&format!("list-{n}"), rounds, listing("solve"), listing("allocate"));
    }

    let on_threads = |n, threads| move || time_count(n, |n| count(n, threads));
    compare("count-16", 5, on_threads(16, 1), || time_count(16, mirror_count));
    compare("threads-17", 15, on_threads(17, 2), on_threads(17, 1));

    eprintln!("checking the counts up to n = 18");
    for (n, &expected) in published::COUNTS.iter().enumerate() {
        assert_eq!(count(n, 2), expected, "wrong count for n = {n}");
    }
}

/// Takes `rounds` timings of each side, alternating which goes first, and prints the row.
fn compare(key: &str, rounds: usize, work: impl Fn() -> f64, baseline: impl Fn() -> f64) {
    eprintln!("measuring {key}");
    let sides: [&dyn Fn() -> f64; 2] = [&work, &baseline];
    let mut seconds = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for side in [round % 2, 1 - round % 2] {
            seconds[side].push(sides[side]());
        }
    }
    let [work, baseline] = seconds.map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[rounds / 2]
    });
    println!("{key}\t{work:.9}\t{baseline:.9}");
}

/// The result and the seconds that it took. Freeing the result is not charged.
fn time<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}

/// Allocating is up to three times cheaper when an earlier round has left pages on the heap,
/// and whether it has is up to the allocator. So every round is a program's first call.
fn time_listing_in_new_process(side: &str, n: usize) -> f64 {
    let output = Command::new(env::current_exe().expect("the benchmark has a path"))
        .args(["--list-once", side, &n.to_string()])
        .stderr(Stdio::inherit())
        .output()
        .expect("the benchmark can start itself");
    assert!(output.status.success(), "listing n = {n} failed");
    let seconds = String::from_utf8_lossy(&output.stdout).trim().parse();
    seconds.expect("the listing prints its seconds")
}

/// Times `solve_n_queens`, or building the same result from boards that are already known.
fn time_listing(side: &str, n: usize) -> f64 {
    let known: Vec<Board> = solution::boards(n).expect("n is small").collect();
    let allocate = || -> Vec<Vec<String>> {
        let draw = |board: &Board| board.rows().map(String::from).collect();
        black_box(&known).iter().map(draw).collect()
    };
    let (boards, seconds) = match side {
        "solve" => time(|| Solution::solve_n_queens(black_box(n as i32))),
        _ => time(allocate),
    };
    assert_eq!(boards.len() as u128, published::COUNTS[n], "wrong count for n = {n}");
    assert!(boards == allocate(), "wrong boards for n = {n}");
    seconds
}

fn time_count(n: usize, count: impl Fn(usize) -> u128) -> f64 {
    let (total, seconds) = time(|| count(black_box(n)));
    assert_eq!(total, published::COUNTS[n], "wrong count for n = {n}");
    seconds
}

fn count(n: usize, threads: usize) -> u128 {
    let threads = NonZeroUsize::new(threads).expect("there is a thread");
    solution::count(n, threads).expect("n is small")
}

/// The usual bitmask search, over the left half of the first row. `n` must be even.
fn mirror_count(n: usize) -> u128 {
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
    2 * u128::from(search((1 << n) - 1, 0, 0, (1 << (n / 2)) - 1))
}

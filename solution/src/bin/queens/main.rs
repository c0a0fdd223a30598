//! The `queens` command: list N-Queens boards, or count them.

mod count;
mod list;

use std::io::{self, ErrorKind, Write};
use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::process::ExitCode;

use clap::Parser;
use solution::TooLarge;

use crate::list::Format;

/// List or count the ways to place N queens on an N by N board so that none attacks another
#[derive(Parser)]
#[command(name = "queens", version)]
enum Command {
    /// Print the boards as they are found
    #[command(allow_negative_numbers = true)]
    List {
        /// The board's size
        #[arg(value_parser = whole_number)]
        n: usize,
        /// Print one JSON array, as LeetCode does, instead of grids
        #[arg(long)]
        json: bool,
        /// Stop after K boards
        #[arg(long, value_name = "K", value_parser = whole_number)]
        limit: Option<usize>,
    },
    /// Print how many boards there are
    #[command(allow_negative_numbers = true)]
    Count {
        /// The board's size
        #[arg(value_parser = whole_number)]
        n: usize,
        /// How many threads to count on [default: one for each core]
        #[arg(long, value_name = "T", value_parser = thread_count)]
        threads: Option<NonZeroUsize>,
    },
}

fn whole_number(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "expected a whole number, 0 or more",
    })
}

fn thread_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a number of threads, 1 or more")
}

enum Failure {
    Size(TooLarge),
    Output(io::Error),
}

fn run(command: Command) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let written = match command {
        Command::List { n, json, limit } => {
            let boards = solution::boards(n).map_err(Failure::Size)?;
            let boards = boards.take(limit.unwrap_or(usize::MAX));
            let format = if json { Format::Json } else { Format::Grids };
            list::write(out, boards, format)
        }
        Command::Count { n, threads } => {
            let total = count::with_progress_bar(n, threads).map_err(Failure::Size)?;
            writeln!(out, "{total}")
        }
    };
    written.map_err(Failure::Output)
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as in `queens list 20 | head`.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            eprintln!("error: cannot write to standard output: {error}");
            ExitCode::FAILURE
        }
        Err(Failure::Size(error)) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

//! Tests that run the real command. They are one program, so that it is linked once.

mod builds;
mod case_files;
mod choosing;
#[cfg(target_os = "linux")]
mod processes;
mod project;
mod reports;
mod round_trip;
mod shapes;
mod shipped;
mod stress;
mod verdicts;
mod watch;

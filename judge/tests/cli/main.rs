//! Tests that run the real command. They are one program, so that it is linked once.

mod add;
mod approach;
mod builds;
mod built_in;
mod bundles;
mod call_chains;
mod case_files;
mod choosing;
mod coaching;
mod complexity;
mod conformance;
mod constraints;
mod cpp;
mod cpp_behaviour;
#[cfg(target_os = "linux")]
mod cpp_toolchains;
mod cpp_types;
#[cfg(target_os = "linux")]
mod debug;
#[cfg(target_os = "linux")]
mod debug_launch;
mod failing_runs;
mod folders;
mod formats;
mod forms;
mod generated;
mod go;
#[cfg(target_os = "linux")]
mod hard_places;
mod helpers;
mod java;
#[cfg(unix)]
mod java_jdks;
mod javascript;
#[cfg(unix)]
mod javascript_tools;
mod layout;
mod link;
mod list;
mod new;
mod new_from_hints;
#[cfg(target_os = "linux")]
mod processes;
mod progress;
mod project;
mod python;
#[cfg(unix)]
mod python_interpreters;
mod reports;
mod right_verdicts;
mod round_trip;
mod run;
mod rust_builds;
mod shapes;
mod shipped;
mod site;
mod slips;
mod starters;
mod stress;
mod structures;
mod time_limits;
mod tools;
mod trials;
mod undecided;
mod verdicts;
mod verify;
mod walkthrough;
mod watch;
#[cfg(target_os = "linux")]
mod watch_keys;
mod writing;

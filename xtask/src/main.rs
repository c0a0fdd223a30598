//! The project's own tasks. Run `cargo xtask` for the list.

mod alive;
mod bench;
mod cargo;
mod ci;
mod go;
mod install;
mod jdk;
mod judge;
mod loose;
mod mutate;
mod node;
mod scratch;
mod verify;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use self::ci::Tools;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
usage: cargo xtask TASK

  judge [ARGS]         build the judge and run `judge ARGS`
  ci [--all-tools]     check formatting, lints and docs, and run the tests; with the flag, also
                       those that need a debugger, a second C++ compiler, npm or TLS
  verify               verify the problems that changed last, and a rotating share of the others
  bench [GROUP]...     measure the speed and memory targets
  mutate [PROBLEM]...  measure the cases' strength, by judging mutants of the references
  install-check        install the judge from git and from its package, and try both";

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let (task, rest) =
        arguments.split_first().map_or((None, &[][..]), |(task, rest)| (task.to_str(), rest));
    let (done, code_on_failure) = match (task, rest) {
        // To a script, a judge that cannot be built is a judge that could not work.
        (Some("judge"), _) => (judge::run(rest), 3),
        (Some("ci"), []) => (ci::run(Tools::Usual), 1),
        (Some("ci"), [flag]) if flag == "--all-tools" => (ci::run(Tools::All), 1),
        (Some("verify"), []) => (verify::run(), 3),
        (Some("bench"), _) => (
            bench::run(&rest.iter().map(|name| name.to_str().unwrap_or("?")).collect::<Vec<_>>()),
            1,
        ),
        (Some("mutate"), _) => (mutate::run(rest), 1),
        (Some("install-check"), []) => (install::run(), 1),
        (Some("help" | "--help" | "-h"), _) => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => (Err(USAGE.into()), 2),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(code_on_failure)
        }
    }
}

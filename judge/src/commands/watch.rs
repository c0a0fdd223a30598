//! `judge watch`

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use clap::ValueHint;
use notify::{EventKind, RecursiveMode, Watcher};

use super::{Errors, judge, reporting};
use crate::Status;
use crate::error::{Error, Result};
use crate::model::{Cancel, paths};
use crate::report::{Line, Report, Tone};

/// One save is a burst of events, which is over after this long without one.
const QUIET: Duration = Duration::from_millis(15);
/// An editor that saves by rename may leave no file for a moment.
const ABSENCE: Duration = Duration::from_millis(300);

pub const EXAMPLES: &str = "\
Examples:
  judge watch two_sum.rs
  judge watch two_sum.rs --case examples --fail-fast";

#[derive(clap::Args, Debug)]
pub struct Args {
    /// A source file, or the folder of a Cargo crate
    #[arg(value_hint = ValueHint::AnyPath)]
    submission: PathBuf,

    #[command(flatten)]
    flags: judge::Flags,
}

/// Returns only if it cannot watch.
pub fn run(args: &Args) -> Status {
    let (_watcher, saves) = match watch(args) {
        Ok(watching) => watching,
        Err(error) => return reporting(args.flags.running.outputs(), |_| Err(error.into())),
    };
    let once =
        judge::Args { submissions: vec![args.submission.clone()], flags: args.flags.clone() };
    loop {
        let cancel = Cancel::default();
        let is_watching = thread::scope(|scope| {
            scope.spawn(|| judge_once(&once, &cancel));
            let is_watching = saves.recv().is_ok();
            cancel.cancel();
            is_watching
        });
        if !is_watching {
            return reporting(args.flags.running.outputs(), |_| {
                Err(Error::judge("the system stopped reporting saves").into())
            });
        }
        while saves.recv_timeout(if args.submission.exists() { QUIET } else { ABSENCE }).is_ok() {}
    }
}

fn judge_once(args: &judge::Args, cancel: &Cancel) {
    let mut report = Report::new(args.flags.running.outputs());
    report.clear_screen();
    if let Err(Errors(errors)) = judge::judge(args, cancel, &mut report) {
        report.errors(errors);
    }
    if cancel.check().is_ok() {
        report.finish_with(&[
            Line::default(),
            Line::new(Tone::Dim, "Waiting for a save. Ctrl-C stops."),
        ]);
    }
}

fn watch(args: &Args) -> Result<(impl Watcher + use<>, Receiver<()>)> {
    let real = |path: &Path| {
        path.canonicalize().map_err(|error| {
            Error::input(format!("this cannot be watched ({error}); check the path")).in_file(path)
        })
    };
    let (submission, cases) =
        (real(&args.submission)?, real(&args.flags.running.common.catalog()?.folder)?);
    // Saving by rename replaces the file, so it is the folder that has to be watched.
    let own = match submission.parent() {
        Some(folder) if submission.is_file() => (folder.to_owned(), RecursiveMode::NonRecursive),
        _ => (submission.clone(), RecursiveMode::Recursive),
    };
    let watched = [own, (cases.clone(), RecursiveMode::Recursive)];

    let (sender, saves) = mpsc::channel();
    let handler = move |event: notify::Result<notify::Event>| {
        let is_save = |event: notify::Event| {
            let is_input = |path: &PathBuf| {
                *path == submission
                    || is_source_under(&submission, path)
                    || is_source_under(&cases, path)
            };
            event.need_rescan()
                || (!matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_input))
        };
        if event.is_ok_and(is_save) {
            // The receiver is gone only when the judge is exiting.
            let _ = sender.send(());
        }
    };
    let failed = |error| Error::judge(format!("could not watch for saves: {error}"));
    let mut watcher = notify::recommended_watcher(handler).map_err(failed)?;
    watched.iter().try_for_each(|(folder, mode)| watcher.watch(folder, *mode)).map_err(failed)?;
    Ok((watcher, saves))
}

/// Leaves out hidden files, an editor's backups, reports and what Cargo builds.
fn is_source_under(folder: &Path, path: &Path) -> bool {
    let is_ignored =
        |part: &std::ffi::OsStr| part == "target" || part.as_encoded_bytes().starts_with(b".");
    let is_source = path.is_dir()
        || ["json", "jsonl", "rs", "toml", "cpp", "hpp"].contains(&paths::extension(path).as_str());
    is_source && path.strip_prefix(folder).is_ok_and(|inside| !inside.iter().any(is_ignored))
}

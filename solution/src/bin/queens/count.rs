//! `queens count`: the count, with a progress bar for those that take a while.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use solution::TooLarge;

/// How often the bar is drawn. A count that ends sooner never shows one.
const REDRAW: Duration = Duration::from_millis(500);

/// The bar goes to standard error, and only if that is a terminal.
pub fn with_progress_bar(n: usize, threads: Option<NonZeroUsize>) -> Result<u128, TooLarge> {
    let threads =
        threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    // On a large board even the first part takes minutes, and until then there is no estimate.
    let bar = &ProgressBar::hidden().with_style(style("counting, {elapsed}"));

    let total = thread::scope(|scope| {
        // Dropping the sender, when the count ends, wakes the waiting thread.
        let (_counting, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(REDRAW);
            }
        });
        solution::count_with_progress(n, threads, |progress| {
            if progress.done == 1 {
                bar.set_length(progress.total as u64);
                bar.set_style(style("{wide_bar} {percent:>3}%  {elapsed}, about {eta} left"));
            }
            bar.inc(1);
        })
    });
    bar.finish_and_clear();
    total
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

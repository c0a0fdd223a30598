//! Work side by side, told in order.

use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex, PoisonError, mpsc};
use std::{panic, thread};

pub fn cores() -> usize {
    // On Linux, asking reads several files.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
    *CORES
}

/// Does `here` on this thread, and `elsewhere` on another at the same time.
pub fn beside<A, B: Send>(
    here: impl FnOnce() -> A,
    elsewhere: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let other = super::spawn(thread::Builder::new(), scope, elsewhere);
        (here(), other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

/// The result for each item, in order, worked out on every core.
pub fn map_on_all_cores<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    // A part for each core, since an item may take less time than handing it over.
    let parts: Vec<&[T]> = items.chunks(items.len().div_ceil(cores()).max(1)).collect();
    let mut results = Vec::with_capacity(items.len());
    side_by_side(
        &parts,
        parts.len(),
        |part, emit| emit(Vec::from_iter(part.iter().map(&work))),
        &mut |part| results.extend(part),
    );
    results
}

/// Works on up to `at_once` items at a time. Their events come in the order of the items.
pub fn side_by_side<T: Sync, E: Send>(
    items: &[T],
    at_once: usize,
    work: impl Fn(&T, &mut dyn FnMut(E)) + Sync,
    emit: &mut dyn FnMut(E),
) {
    let (senders, receivers): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(items.iter().zip(senders));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        for _ in 0..at_once.min(items.len()) {
            super::spawn(thread::Builder::new(), scope, || {
                while let Some((item, events)) = next() {
                    // The receivers outlive this scope, so sending cannot fail.
                    work(item, &mut |event| drop(events.send(event)));
                }
            });
        }
        receivers.iter().flatten().for_each(emit);
    });
}

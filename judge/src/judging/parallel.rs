//! Work side by side, told in order.

use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use crate::os;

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
            os::spawn(thread::Builder::new(), scope, || {
                while let Some((item, events)) = next() {
                    // The receivers outlive this scope, so sending cannot fail.
                    work(item, &mut |event| drop(events.send(event)));
                }
            });
        }
        receivers.iter().flatten().for_each(emit);
    });
}

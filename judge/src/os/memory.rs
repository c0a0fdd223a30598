//! What happens when the judge itself runs out of memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::Mutex;
use std::thread::{Builder, Scope, ScopedJoinHandle};

const MESSAGE: &[u8] = b"error: the judge ran out of memory; free some, raise this shell's limit, \
    or use smaller cases\n";
/// The judge could not work.
const EXIT_CODE: i32 = 3;

/// What standard output must get if the judge ends now.
static LAST_OUTPUT: Mutex<&str> = Mutex::new("");

/// The system's allocator, except that a refused allocation ends the process with a message and
/// the exit code 3, where Rust would abort it.
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: judge::Allocator = judge::Allocator;
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Allocator;

// SAFETY: every call goes to `System` unchanged, and its result is returned unchanged or not at all.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        granted(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `alloc`, and `block` came from `System`.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as for `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { out_of_memory() } else { block }
}

/// Has `text` written to standard output if memory runs out from now on.
pub fn print_if_out_of_memory(text: &'static str) {
    // The first use of standard output allocates its buffer.
    let _ = io::stdout();
    let _ = LAST_OUTPUT.lock().map(|mut last| *last = text);
}

/// Starts a thread. One that cannot start lacks the memory for its stack.
pub fn spawn<'scope, T: Send + 'scope>(
    thread: Builder,
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> ScopedJoinHandle<'scope, T> {
    thread.spawn_scoped(scope, work).unwrap_or_else(|_| out_of_memory())
}

/// Allocates nothing, and so leaves the children and the scratch folder to the guardian.
#[cold]
fn out_of_memory() -> ! {
    // The lock is held to the end, so that a second thread to run out adds nothing.
    let last_output = LAST_OUTPUT.lock();
    let _ = io::stderr().write_all(MESSAGE);
    if let Some(text) = last_output.as_ref().ok().filter(|text| !text.is_empty()) {
        let _ = io::stdout().write_all(text.as_bytes());
    }
    std::process::exit(EXIT_CODE)
}

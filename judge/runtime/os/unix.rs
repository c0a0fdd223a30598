use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, FromRawFd};

const CLOCK_PROCESS_CPUTIME_ID: c_int = if cfg!(target_os = "macos") { 12 } else { 2 };

unsafe extern "C" {
    fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
    fn sigaltstack(new: &SignalStack, old: Option<&mut SignalStack>) -> c_int;
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
}

#[repr(C)]
struct SignalStack {
    start: *mut u8,
    #[cfg(not(target_os = "macos"))]
    flags: c_int,
    size: usize,
    #[cfg(target_os = "macos")]
    flags: c_int,
}

/// Has `handler` run at an abort, with room of its own if this thread's stack has overflowed.
pub fn handle_abort(handler: extern "C" fn(c_int)) {
    const SIGABRT: c_int = 6;
    let spare = vec![0; 1 << 20].leak();
    // SAFETY: the spare stack is never freed, and nothing else uses it.
    unsafe {
        sigaltstack(&SignalStack { start: spare.as_mut_ptr(), flags: 0, size: spare.len() }, None);
        signal(SIGABRT, handler);
    }
}

/// The CPU time that all threads of this process have used.
pub fn cpu_ns() -> u64 {
    let mut time = [0; 2];
    // SAFETY: a `timespec` is two longs, which is all that the call writes.
    unsafe { clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time[0] as u64 * 1_000_000_000 + time[1] as u64
}

/// # Safety
///
/// `number` is an open file descriptor that nothing else owns.
pub unsafe fn inherited_file(number: usize) -> File {
    // SAFETY: the caller's promise.
    unsafe { File::from_raw_fd(number as c_int) }
}

/// Copies of standard output and error, which stay open whatever the submission closes.
pub fn standard_streams() -> io::Result<[File; 2]> {
    Ok([
        io::stdout().as_fd().try_clone_to_owned()?.into(),
        io::stderr().as_fd().try_clone_to_owned()?.into(),
    ])
}

use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, FromRawFd};

const CLOCK_PROCESS_CPUTIME_ID: c_int = if cfg!(target_os = "macos") { 12 } else { 2 };

unsafe extern "C" {
    fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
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

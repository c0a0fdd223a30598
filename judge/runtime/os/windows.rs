use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, FromRawHandle, RawHandle};

#[link(name = "kernel32")]
unsafe extern "system" {
    pub safe fn GetCurrentProcess() -> RawHandle;
    fn GetProcessTimes(
        process: RawHandle,
        created: &mut u64,
        ended: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
}

/// The CPU time that all threads of this process have used.
pub fn cpu_ns() -> u64 {
    let (mut kernel, mut user) = (0, 0);
    // SAFETY: each `FILETIME` is eight bytes, a little-endian count of 100 ns.
    unsafe { GetProcessTimes(GetCurrentProcess(), &mut 0, &mut 0, &mut kernel, &mut user) };
    (kernel + user) * 100
}

/// # Safety
///
/// `number` is an open handle that nothing else owns.
pub unsafe fn inherited_file(number: usize) -> File {
    // SAFETY: the caller's promise.
    unsafe { File::from_raw_handle(number as RawHandle) }
}

/// Copies of standard output and error, which stay open whatever the submission closes.
pub fn standard_streams() -> io::Result<[File; 2]> {
    Ok([
        io::stdout().as_handle().try_clone_to_owned()?.into(),
        io::stderr().as_handle().try_clone_to_owned()?.into(),
    ])
}

/// Windows ends a process that aborts without running any of its code.
pub fn handle_abort(_handler: extern "C" fn(i32)) {}

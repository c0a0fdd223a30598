//! What a worker needs from the system. The C functions are declared here because the runtime is
//! compiled without Cargo, and so without `libc` or `windows-sys`.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

#[cfg_attr(target_os = "linux", path = "linux_memory.rs")]
#[cfg_attr(target_os = "macos", path = "macos_memory.rs")]
#[cfg_attr(windows, path = "windows_memory.rs")]
mod memory;

pub use family::{cpu_ns, handle_abort, inherited_file, standard_streams};
pub use memory::MemoryMeter;

/// A reading of the memory meter.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    /// The peak of resident memory: since the last reset on Linux, since the start elsewhere.
    pub peak_kb: u64,
    /// The number of live threads, or 0 where the meter does not tell.
    pub threads: usize,
}

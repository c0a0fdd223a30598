//! Child processes. What differs by system sits in one file per system, behind the same functions.

mod child;
mod folders;
#[cfg_attr(unix, path = "unix_keyboard.rs")]
#[cfg_attr(windows, path = "windows_keyboard.rs")]
mod keyboard;
mod leftovers;
mod memory;
mod parallel;
pub mod paths;
mod stamp;
#[cfg(feature = "https")]
mod tls;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows_usage.rs")]
mod system;

#[cfg(target_os = "linux")]
mod linux_containment;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use child::{Child, run_at_terminal};
pub use family::{
    describe_exit, give_scratch_folder, inherit, main_stack_limits, size_main_stack, wait_readable,
};
pub use folders::{CACHE_VARIABLE, DATA_VARIABLE, cache_folder, data_folder};
pub use keyboard::Keyboard;
pub use leftovers::{clean_up, remove_at_exit};
pub use memory::{Allocator, print_if_out_of_memory, spawn};
pub use parallel::{beside, cores, map_on_all_cores, side_by_side};
pub use stamp::Stamp;
pub use system::{
    capture_file, containment, prepare_heap, processor, restrain_compiler, restrain_worker,
    static_bytes,
};
#[cfg(feature = "https")]
pub use tls::tls;

/// The keys that end what is typed at a terminal.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// The usual one first.
pub const NATIVE_DEBUGGERS: [&str; 2] =
    if cfg!(target_os = "macos") { ["lldb", "gdb"] } else { ["gdb", "lldb"] };

/// The first restriction that this kind of system can have, and that this one lacks.
pub fn missing_containment() -> Option<&'static str> {
    let applied = cfg!(target_os = "linux").then(containment)?;
    ["files", "network"].into_iter().find(|kind| !applied.contains(kind))
}

/// `word` as this system's usual shell takes it.
pub fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !cfg!(windows) => quoted.into_owned(),
        _ if word.contains(' ') => format!("\"{word}\""),
        _ => word.to_owned(),
    }
}

/// What a running process has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct ResourceUse {
    pub cpu: Duration,
    pub resident_kb: u64,
    /// A thread of it is running, or waiting only for a core or the disk.
    pub is_busy: bool,
}

/// The bytes of stack that a child's main thread gets.
pub struct StackLimits {
    pub usual: u64,
    /// The most that [`size_main_stack`] can give it.
    pub most: u64,
}

/// The files that a worker needs.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux restricts files"))]
pub struct Allowance<'a> {
    pub program: &'a Path,
    /// Files and folders that it may read and run, beside the system's own.
    pub readable: &'a [PathBuf],
    /// The folder that it may write to.
    pub scratch: &'a Path,
    /// It must be loaded at the same addresses each time, if the system allows that.
    pub needs_fixed_addresses: bool,
}

//! Measuring and restraining a process on macOS.

use std::fs::File;
use std::io;
use std::mem;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use super::{Allowance, Usage, family};

unsafe extern "C" {
    // `libc` has this only as a deprecated item. It fills in a numerator and a denominator.
    fn mach_timebase_info(ratio: &mut [u32; 2]) -> libc::c_int;
}

pub fn usage(child: &Child) -> Option<Usage> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    let mut ratio = [1, 1];
    // SAFETY: all zeros is a valid `proc_taskinfo`, and each call writes only what it is given.
    let (task, written) = unsafe {
        let mut task: libc::proc_taskinfo = mem::zeroed();
        mach_timebase_info(&mut ratio);
        let written = libc::proc_pidinfo(
            child.id() as libc::c_int,
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut task).cast(),
            size,
        );
        (task, written)
    };
    // The times are in clock ticks, which on Apple silicon are not nanoseconds.
    let ticks = task.pti_total_user + task.pti_total_system;
    (written == size).then(|| Usage {
        cpu: Duration::from_nanos(ticks * u64::from(ratio[0]) / u64::from(ratio[1])),
        resident_kb: task.pti_resident_size / 1024,
        is_busy: task.pti_numrunning > 0,
    })
}

pub fn prepare_heap() {}

/// The memory that a program's code and globals take, which is not read on this system.
pub fn static_bytes(_program: &Path) -> Option<u64> {
    None
}

pub fn capture_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

pub fn restrain_compiler(_command: &mut Command) {}

/// Restrains a worker, and gives the numbers of the files that its memory meter needs.
pub fn restrain_worker(command: &mut Command, _allowance: &Allowance) -> io::Result<Vec<usize>> {
    family::limit_files(command);
    Ok(Vec::new())
}

/// The restrictions that this system can put on a worker.
pub fn containment() -> Vec<&'static str> {
    Vec::new()
}

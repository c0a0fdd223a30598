use std::ffi::{c_int, c_long, c_void};
use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;

use super::Memory;

/// Growth of the peak that makes it worth handing freed memory back before the next case.
const RELEASE_ABOVE_KB: u64 = 1024;
/// Far more than the frames of one system call need, and a whole number of pages.
const STACK_MARGIN: usize = 256 << 10;
const MADV_DONTNEED: c_int = 4;

unsafe extern "C" {
    fn madvise(start: *mut c_void, len: usize, advice: c_int) -> c_int;
    fn getrusage(who: c_int, usage: &mut [c_long; 64]) -> c_int;
    safe fn pthread_self() -> usize;
    fn pthread_getattr_np(thread: usize, attributes: &mut [usize; 16]) -> c_int;
    fn pthread_attr_getstack(
        attributes: &[usize; 16],
        lowest: &mut usize,
        size: &mut usize,
    ) -> c_int;
    fn pthread_attr_destroy(attributes: &mut [usize; 16]) -> c_int;
    #[cfg(target_env = "gnu")]
    safe fn malloc_trim(keep: usize) -> c_int;
    #[cfg(target_env = "gnu")]
    safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
}

/// Reads the process's own `VmHWM`. Unlike `ru_maxrss`, it is not inherited and can be reset.
pub struct MemoryMeter {
    status: Option<File>,
    clear_refs: Option<File>,
    lowest_peak_kb: u64,
    latest_peak_kb: u64,
    /// The system has no `VmHWM`.
    lacks_peak: bool,
    /// The lifetime peak at the last reset.
    earlier_peak_kb: u64,
}

impl MemoryMeter {
    /// Has every thread allocate as the main one does. glibc grows another thread's heap with a
    /// system call per page, which would be charged to the submission.
    pub fn prepare_heap() {
        #[cfg(target_env = "gnu")]
        {
            const M_ARENA_MAX: c_int = -8;
            mallopt(M_ARENA_MAX, 1);
        }
    }

    /// `clear_refs` comes from the judge, because a contained worker may not open it.
    pub fn new(clear_refs: Option<File>) -> Self {
        let mut meter = Self {
            status: File::open("/proc/self/status").ok(),
            clear_refs,
            lowest_peak_kb: 0,
            latest_peak_kb: 0,
            lacks_peak: false,
            earlier_peak_kb: lifetime_peak_kb(),
        };
        meter.lowest_peak_kb = meter.read().peak_kb;
        meter
    }

    /// Forgets what earlier cases used and freed.
    pub fn reset(&mut self) {
        if self.latest_peak_kb > self.lowest_peak_kb + RELEASE_ABOVE_KB {
            release_stack();
            #[cfg(target_env = "gnu")]
            malloc_trim(0);
            self.reset_peak();
            self.lowest_peak_kb = self.read().peak_kb;
        } else {
            self.reset_peak();
        }
    }

    fn reset_peak(&mut self) {
        if self.lacks_peak {
            self.earlier_peak_kb = lifetime_peak_kb();
        }
        if let Some(clear_refs) = &mut self.clear_refs {
            // Where this fails the peak is too high, and the judge tries a fresh worker.
            let _ = clear_refs.write(b"5");
        }
    }

    pub fn read(&mut self) -> Memory {
        let status = self.status.as_ref().map(whole).unwrap_or_default();
        self.latest_peak_kb = field(&status, "\nVmHWM:").unwrap_or_else(|| {
            self.lacks_peak = true;
            // gVisor has no `VmHWM`. The lifetime peak is this case's only if it has just grown.
            let lifetime_peak =
                Some(lifetime_peak_kb()).filter(|&peak| peak > self.earlier_peak_kb);
            lifetime_peak.max(field(&status, "\nVmRSS:")).unwrap_or(0)
        });
        let threads = field(&status, "\nThreads:").unwrap_or(0) as usize;
        Memory { peak_kb: self.latest_peak_kb, threads }
    }
}

/// The list of the user's groups comes before the figures, and can be of any length.
fn whole(status: &File) -> String {
    let mut bytes = vec![0; 4096];
    loop {
        let len = status.read_at(&mut bytes, 0).unwrap_or(0);
        if len < bytes.len() {
            return String::from_utf8_lossy(&bytes[..len]).into_owned();
        }
        bytes.resize(4 * len, 0);
    }
}

fn field(status: &str, name: &str) -> Option<u64> {
    status.split_once(name)?.1.split_ascii_whitespace().next()?.parse().ok()
}

/// `ru_maxrss`, which starts at the judge's own size and never falls.
fn lifetime_peak_kb() -> u64 {
    const RUSAGE_SELF: c_int = 0;
    let mut usage = [0; 64];
    // SAFETY: `usage` is larger than any `rusage`, which is all that the call writes.
    unsafe { getrusage(RUSAGE_SELF, &mut usage) };
    usage[4] as u64
}

/// Hands back the pages of this thread's stack that deep recursion touched.
fn release_stack() {
    let (mut attributes, mut lowest, mut size) = ([0; 16], 0, 0);
    // SAFETY: `attributes` is larger than any `pthread_attr_t`, and is used only once filled.
    unsafe {
        if pthread_getattr_np(pthread_self(), &mut attributes) != 0 {
            return;
        }
        pthread_attr_getstack(&attributes, &mut lowest, &mut size);
        pthread_attr_destroy(&mut attributes);
    }
    let here = (&raw const size).addr();
    if (lowest + 2 * STACK_MARGIN..lowest + size).contains(&here) {
        let len = (here - lowest - STACK_MARGIN) / STACK_MARGIN * STACK_MARGIN;
        // SAFETY: the range is this thread's own stack, well below every live frame.
        unsafe { madvise(lowest as *mut c_void, len, MADV_DONTNEED) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meter_of(status: &str) -> MemoryMeter {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(status.as_bytes()).unwrap();
        MemoryMeter { status: Some(file), ..MemoryMeter::new(None) }
    }

    #[test]
    fn the_peak_is_found_after_many_groups() {
        let status = format!("Groups:\t{}\nVmHWM:\t 77 kB\nThreads:\t3\n", "100000 ".repeat(9000));
        let memory = meter_of(&status).read();
        assert_eq!((memory.peak_kb, memory.threads), (77, 3));
    }

    #[test]
    fn memory_that_was_freed_counts_where_the_system_keeps_no_peak() {
        let mut meter = meter_of("Name:\tworker\nVmRSS:\t5 kB\n");
        let used_kb = lifetime_peak_kb() + (8 << 10);
        drop(std::hint::black_box(vec![1u8; used_kb as usize * 1024]));
        assert!(meter.read().peak_kb >= used_kb - 1024);
    }
}

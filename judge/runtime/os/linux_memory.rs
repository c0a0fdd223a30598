use std::ffi::{c_int, c_void};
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
        if let Some(clear_refs) = &mut self.clear_refs {
            // Where this fails the peak is too high, and the judge tries a fresh worker.
            let _ = clear_refs.write(b"5");
        }
    }

    pub fn read(&mut self) -> Memory {
        let mut bytes = [0; 4096];
        let len =
            self.status.as_ref().and_then(|status| status.read_at(&mut bytes, 0).ok()).unwrap_or(0);
        let status = String::from_utf8_lossy(&bytes[..len]);
        let field = |name| -> Option<u64> {
            status.split_once(name)?.1.split_ascii_whitespace().next()?.parse().ok()
        };
        self.latest_peak_kb = field("\nVmHWM:").unwrap_or(0);
        Memory { peak_kb: self.latest_peak_kb, threads: field("\nThreads:").unwrap_or(0) as usize }
    }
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

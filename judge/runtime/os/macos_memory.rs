use std::ffi::{c_int, c_long};
use std::fs::File;

use super::Memory;

const RUSAGE_SELF: c_int = 0;
/// The place of `ru_maxrss` in an `rusage`, after two `timeval`s.
const PEAK_BYTES: usize = 4;

unsafe extern "C" {
    fn getrusage(who: c_int, usage: &mut [c_long; 18]) -> c_int;
}

/// Reads the peak resident size, which macOS cannot reset.
pub struct MemoryMeter;

impl MemoryMeter {
    pub fn prepare_heap() {}

    pub fn new(_reset: Option<File>) -> Self {
        Self
    }

    pub fn reset(&mut self) {}

    pub fn read(&mut self) -> Memory {
        let mut usage = [0; 18];
        // SAFETY: an `rusage` is eighteen longs, which is all that the call writes.
        unsafe { getrusage(RUSAGE_SELF, &mut usage) };
        Memory { peak_kb: usage[PEAK_BYTES] as u64 / 1024, threads: 0 }
    }
}

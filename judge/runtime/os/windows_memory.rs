use std::fs::File;
use std::os::windows::io::RawHandle;

use super::Memory;
use super::family::GetCurrentProcess;

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct Counters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    others: [usize; 7],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: &mut Counters, size: u32) -> i32;
}

/// Reads the peak working set, which Windows cannot reset.
pub struct MemoryMeter;

impl MemoryMeter {
    pub fn prepare_heap() {}

    pub fn new(_reset: Option<File>) -> Self {
        Self
    }

    pub fn reset(&mut self) {}

    pub fn read(&mut self) -> Memory {
        let mut counters = Counters::default();
        // SAFETY: `counters` has the layout and the size that the call is told.
        unsafe {
            K32GetProcessMemoryInfo(
                GetCurrentProcess(),
                &mut counters,
                size_of::<Counters>() as u32,
            )
        };
        Memory { peak_kb: counters.peak_working_set as u64 / 1024, threads: 0 }
    }
}

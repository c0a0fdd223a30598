//! What a worker prints.
//!
//! Its streams are files, not pipes: nothing has to drain them, they survive a crash, and a child
//! that inherits them holds nothing up.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::os;

/// How much of a long stream is kept, at each end.
const KEPT_BYTES: u64 = 4 << 10;

pub struct Stream(File);

impl Stream {
    pub fn new(folder: &Path) -> io::Result<Self> {
        os::capture_file(folder).map(Self)
    }

    /// The worker's end, which shares its position with this one.
    pub fn writer(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    pub fn len(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// Empties the stream, and gives its start and its end. The worker must be idle or dead.
    pub fn take(&mut self) -> io::Result<String> {
        let len = self.len()?;
        if len == 0 {
            return Ok(String::new());
        }
        let text = match len.checked_sub(2 * KEPT_BYTES) {
            None | Some(0) => self.read(0, len)?,
            Some(left_out) => format!(
                "{}\n[... {left_out} bytes left out ...]\n{}",
                self.read(0, KEPT_BYTES)?,
                self.read(len - KEPT_BYTES, KEPT_BYTES)?
            ),
        };
        self.0.set_len(0)?;
        self.0.rewind()?;
        Ok(text)
    }

    fn read(&mut self, start: u64, len: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.0.seek(SeekFrom::Start(start))?;
        (&self.0).take(len).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

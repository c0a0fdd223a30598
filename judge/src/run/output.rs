//! What a worker prints.
//!
//! Its streams are files, not pipes: nothing has to drain them, they survive a crash, and a child
//! that inherits them holds nothing up.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use crate::model::Limits;
use crate::os;

/// How much of a long stream is kept, at each end.
const KEPT_BYTES: usize = 4 << 10;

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

    /// Empties the stream, and gives its text. The worker must be idle or dead.
    pub fn take(&mut self) -> io::Result<String> {
        if self.len()? == 0 {
            return Ok(String::new());
        }
        let mut bytes = Vec::new();
        self.0.rewind()?;
        (&self.0).take(2 * Limits::OUTPUT_BYTES).read_to_end(&mut bytes)?;
        self.0.set_len(0)?;
        self.0.rewind()?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// The start and the end of a long text.
pub fn abridge(text: &mut String) {
    let start = text.floor_char_boundary(KEPT_BYTES);
    let end = text.ceil_char_boundary(text.len().saturating_sub(KEPT_BYTES));
    if start < end {
        let left_out = end - start;
        *text =
            format!("{}\n[... {left_out} bytes left out ...]\n{}", &text[..start], &text[end..]);
    }
}

//! From a file's bytes to its text.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::error::{Error, Place, Result};

/// Text with no byte-order mark, and `\n` at the end of each line.
pub struct Decoded {
    pub text: String,
    /// Some bytes were not valid in the file's encoding, and are now U+FFFD.
    pub is_lossy: bool,
}

/// The text of a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<String> {
    decode(read_bytes(path, limit)?).exactly(path)
}

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let refuse = |message: String| Error::input(message).in_file(path);
    let unreadable = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => refuse("there is no such file; check the path".into()),
        _ => refuse(format!("the file cannot be read: {error}")),
    };
    // Opening a named pipe would wait for ever, so look first.
    let about = fs::metadata(path).map_err(unreadable)?;
    if !about.is_file() {
        return Err(refuse("this is not a regular file; name a file instead".into()));
    }
    let mut bytes = Vec::new();
    if about.len() <= limit {
        bytes.reserve_exact(about.len() as usize + 1);
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
    }
    if about.len().max(bytes.len() as u64) > limit {
        return Err(refuse(format!(
            "the file is over the limit of {} MiB; make it smaller",
            limit >> 20
        )));
    }
    Ok(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Decoded {
    let mut decoded = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => from_utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => from_utf16(&bytes, u16::from_be_bytes),
        _ => match String::from_utf8(bytes) {
            Ok(text) => Decoded { text, is_lossy: false },
            Err(error) => Decoded {
                text: String::from_utf8_lossy(error.as_bytes()).into_owned(),
                is_lossy: true,
            },
        },
    };
    let text = &mut decoded.text;
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        *text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    decoded
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let (pairs, odd_byte) = bytes.as_chunks();
    // Half a unit is as undecodable as half a surrogate pair.
    let units: Vec<u16> =
        pairs.iter().copied().map(unit).chain(odd_byte.iter().map(|_| 0xd800)).collect();
    match String::from_utf16(&units) {
        Ok(text) => Decoded { text, is_lossy: false },
        Err(_) => Decoded { text: String::from_utf16_lossy(&units), is_lossy: true },
    }
}

impl Decoded {
    /// The text, unless some of it was lost. `path` is for the error.
    pub fn exactly(self, path: &Path) -> Result<String> {
        match self.text.find(char::REPLACEMENT_CHARACTER).filter(|_| self.is_lossy) {
            Some(offset) => {
                Err(Error::input("this is not UTF-8 or UTF-16 text; save the file as UTF-8")
                    .at(Place::offset(path, &self.text, offset)))
            }
            None => Ok(self.text),
        }
    }
}

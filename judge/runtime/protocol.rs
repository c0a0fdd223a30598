//! What the judge and a worker say to each other. Both share this file.
//!
//! The worker starts with a `Ready` reply. The judge then sends a *batch*: its size in bytes, as
//! eight little-endian bytes, and requests back to back. The worker sends one reply per request,
//! and marks the one after which it stops and waits. It drops the requests that it did not reach.
//!
//! A worker that is slow to start may be able to *reload*. After a `Threw`, the judge then sends an
//! empty batch. The worker loads the submission afresh, and replies as at its start.
//!
//! For a debugger, a worker is given no files. It then *replays*: it answers the one batch in
//! [`REPLAY_FILE`], sends nothing, and stops with a signal where it would report a crash.

/// In the working folder.
pub const REPLAY_FILE: &str = "request";

/// Starts each of the lines with which a native worker ends standard error at a crash. There is
/// one for each of the submission's calls, innermost first: how often it is on the stack, its
/// function, its line and its file, with tabs between them.
pub const CALL_MARK: &str = "\n\x7fcall ";

/// The most bytes that one answer may take.
pub const MAX_ANSWER: usize = 64 << 20;

/// The exit code of a worker whose own machinery failed.
pub const CANNOT_START: i32 = 125;

/// What a reply's payload is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// Nothing: start-up is over.
    Ready,
    /// The answer's values.
    Answered,
    /// Four values: the message, the file, the line, and the design call under way (or null).
    Panicked,
    /// Text that says why the answer has no written form, such as a cycle.
    Malformed,
    /// Nothing: the answer is larger than [`MAX_ANSWER`].
    TooLarge,
    /// Three values: what was thrown, the design call under way (or null), and the submission's
    /// own calls, innermost first. Each is `[function, file, line, how often it is on the stack]`.
    Threw,
    /// Nothing: the call was refused the memory that it asked for.
    OutOfMemory,
}

/// The fixed-size start of a reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub status: Status,
    /// The worker now waits for a new batch.
    pub last: bool,
    /// Threads that the call started are still running.
    pub has_strays: bool,
    pub cpu_ns: u64,
    pub peak_kb: u64,
    pub payload_len: u64,
}

impl Header {
    pub const SIZE: usize = 27;

    pub fn to_bytes(self) -> [u8; Self::SIZE] {
        let mut bytes = [0; Self::SIZE];
        bytes[..3].copy_from_slice(&[self.status as u8, self.last.into(), self.has_strays.into()]);
        bytes[3..11].copy_from_slice(&self.cpu_ns.to_le_bytes());
        bytes[11..19].copy_from_slice(&self.peak_kb.to_le_bytes());
        bytes[19..].copy_from_slice(&self.payload_len.to_le_bytes());
        bytes
    }

    pub fn from_bytes(bytes: &[u8; Self::SIZE]) -> Option<Self> {
        use Status::{Answered, Malformed, OutOfMemory, Panicked, Ready, Threw, TooLarge};
        let number = |at: usize| bytes[at..].first_chunk().copied().map(u64::from_le_bytes);
        let flag = |at: usize| (bytes[at] <= 1).then_some(bytes[at] == 1);
        Some(Self {
            status: *[Ready, Answered, Panicked, Malformed, TooLarge, Threw, OutOfMemory]
                .get(usize::from(bytes[0]))?,
            last: flag(1)?,
            has_strays: flag(2)?,
            cpu_ns: number(3)?,
            peak_kb: number(11)?,
            payload_len: number(19).filter(|&len| len <= MAX_ANSWER as u64)?,
        })
    }
}

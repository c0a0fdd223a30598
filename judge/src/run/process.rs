//! Starts a worker's process, and carries bytes to and from it.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::output::Stream;
use crate::build::Program;
use crate::model::protocol::{BEGUN_FILE, Header};
use crate::os::{self, Allowance, Child};

/// What an empty pipe takes on any system without making the writer wait.
const PIPE_BYTES: usize = 4096;

pub struct Process {
    // Dropped in this order: the process first, then the folder that it ran in.
    pub child: Child,
    pub stdout: Stream,
    pub stderr: Stream,
    requests: PipeWriter,
    replies: Option<PipeReader>,
    /// Bytes from the worker, of which the first `taken` have been dealt with.
    inbox: Vec<u8>,
    taken: usize,
    scratch: TempDir,
}

/// Bytes that no worker would send, so the submission must have written to the channel.
pub struct Garbled;

impl Process {
    pub fn start(program: &Program, stack_bytes: u64, scratch: TempDir) -> io::Result<Self> {
        let (stdout, stderr) = (Stream::new(scratch.path())?, Stream::new(scratch.path())?);
        let ((requests_end, requests), (replies, replies_end)) = (io::pipe()?, io::pipe()?);
        let mut command = Command::new(&program.path);
        command.env_clear().envs(program.env.iter().cloned()).current_dir(&scratch);
        command.stdin(Stdio::null()).stdout(stdout.writer()?).stderr(stderr.writer()?);
        let ends =
            [os::inherit(&mut command, requests_end)?, os::inherit(&mut command, replies_end)?];
        let allowance = Allowance {
            program: &program.path,
            readable: &program.readable,
            scratch: scratch.path(),
            // Older sanitizers crash at random where addresses have 32 random bits.
            needs_fixed_addresses: program.is_sanitized,
        };
        let meter = os::restrain_worker(&mut command, &allowance)?;
        if let Some(bytes) = program.main_stack_bytes {
            os::size_main_stack(&mut command, bytes);
        }
        command
            .args(&program.arguments)
            .arg(stack_bytes.to_string())
            .args(ends.iter().map(|(number, _)| number).chain(&meter).map(usize::to_string));
        let child = Child::spawn(command)?;
        Ok(Self {
            child,
            stdout,
            stderr,
            requests,
            replies: Some(replies),
            inbox: Vec::new(),
            taken: 0,
            scratch,
        })
    }

    /// Never waits. If the worker is gone the write fails, and its exit says why.
    pub fn send(&mut self, batch: Vec<u8>) -> io::Result<()> {
        let batch = with_size(batch);
        if batch.len() <= PIPE_BYTES {
            let _ = self.requests.write_all(&batch);
        } else {
            let mut requests = self.requests.try_clone()?;
            thread::Builder::new().spawn(move || requests.write_all(&batch))?;
        }
        Ok(())
    }

    /// Waits for bytes from the worker, and says whether any came.
    pub fn receive(&mut self, timeout: Duration) -> io::Result<bool> {
        let Some(replies) = &mut self.replies else {
            // The worker has closed its end, so its exit is most likely a moment away.
            thread::sleep(timeout / 10);
            return Ok(false);
        };
        if !os::wait_readable(replies, timeout)? {
            return Ok(false);
        }
        let mut chunk = [0; 64 << 10];
        let len = replies.read(&mut chunk)?;
        self.inbox.drain(..self.taken);
        self.taken = 0;
        self.inbox.extend_from_slice(&chunk[..len]);
        if len == 0 {
            self.replies = None;
        }
        Ok(len > 0)
    }

    /// The next reply, if all of it has come.
    pub fn next_reply(&mut self) -> Result<Option<(Header, &[u8])>, Garbled> {
        let Some((header, rest)) = self.inbox[self.taken..].split_first_chunk() else {
            return Ok(None);
        };
        let header = Header::from_bytes(header).ok_or(Garbled)?;
        let payload = rest.get(..header.payload_len as usize);
        self.taken += payload.map_or(0, |payload| Header::SIZE + payload.len());
        Ok(payload.map(|payload| (header, payload)))
    }

    /// Whether a worker that is not ready yet has come as far as the submission's code.
    pub fn has_begun(&self) -> bool {
        self.scratch.path().join(BEGUN_FILE).exists()
    }

    pub fn is_mid_reply(&self) -> bool {
        self.replies.is_some() && self.taken < self.inbox.len()
    }

    /// The bytes on both streams.
    pub fn printed(&self) -> io::Result<u64> {
        Ok(self.stdout.len()? + self.stderr.len()?)
    }
}

/// A batch as a worker reads it.
pub fn with_size(mut batch: Vec<u8>) -> Vec<u8> {
    batch.splice(..0, (batch.len() as u64).to_le_bytes());
    batch
}

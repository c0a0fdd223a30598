//! Runs requests in a worker process, under limits.

mod batches;
mod calls;
mod output;
mod process;
mod reply;
mod watchdog;
mod worker;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use self::batches::in_batches;
use self::worker::Worker;
use crate::build::{BuildContext, Program};
use crate::error::Result;
use crate::model::protocol::REPLAY_FILE;
use crate::model::{Crash, Frame, Limits, Printed, Value};

/// Batches spare small cases a round trip each. They start at one request and grow up to this.
const MAX_BATCH_REQUESTS: usize = 512;
const MAX_BATCH_BYTES: usize = 32 << 10;

/// What became of one request.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub cpu: Duration,
    pub memory_kb: u64,
    pub stdout: String,
    pub stderr: String,
    /// How much it printed, which may be more than was kept.
    pub printed: Printed,
    /// Bugs that the call showed, and that do not change its verdict.
    pub warnings: Vec<String>,
    /// Whether the same worker had served other requests before.
    pub had_history: bool,
    /// Something that the user should know, whatever the verdict.
    pub remark: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Answered(Vec<Value>),
    /// The call returned something that has no written form.
    Malformed(String),
    TimedOut {
        was_waiting: bool,
    },
    OutOfMemory {
        was_refused: bool,
    },
    PrintedTooMuch,
    /// It was still printing fast when its time ran out.
    PrintedWithoutEnd,
    AnswerTooLarge,
    /// With the calls that were under way, where the build can tell.
    StackOverflow(Vec<Frame>),
    Crashed(Crash),
}

impl Outcome {
    /// Adds a remark, if there is an answer for it to go with.
    pub fn remarking(self, remark: &'static str) -> Self {
        Self { remark: matches!(self.ending, Ending::Answered(_)).then_some(remark), ..self }
    }
}

impl Ending {
    /// Adds the calls that led to it, where it is a crash.
    fn with_calls(self, calls: Vec<Frame>) -> Self {
        match self {
            Self::StackOverflow(_) => Self::StackOverflow(calls),
            Self::Crashed(crash) if crash.calls.is_empty() => {
                Self::Crashed(Crash { calls, ..crash })
            }
            other => other,
        }
    }

    /// Whether the call came back, so that its worker can serve another.
    pub fn has_returned(&self) -> bool {
        matches!(self, Self::Answered(_) | Self::Malformed(_))
    }
}

/// Keeps one worker alive from request to request, and replaces it when it is lost.
pub struct Runner {
    context: BuildContext,
    program: Program,
    limits: Limits,
    worker: Option<Worker>,
    batch_len: usize,
    /// The peak memory of the latest request that returned.
    earlier_kb: u64,
}

impl Runner {
    pub fn new(context: &BuildContext, program: Program, limits: Limits) -> Self {
        Self {
            context: context.clone(),
            program,
            limits,
            worker: None,
            batch_len: 1,
            earlier_kb: 0,
        }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn stack_bytes(&self) -> u64 {
        watchdog::stack_bytes(self.limits)
    }

    pub fn with_stack(&self, bytes: u64) -> Self {
        let program = Program { stack_bytes: Some(bytes), ..self.program.clone() };
        Self::new(&self.context, program, self.limits)
    }

    pub fn with_limits(&self, limits: Limits) -> Self {
        Self::new(&self.context, self.program.clone(), limits)
    }

    /// Takes every answer to be empty, which spares the time that a large one takes to read.
    pub fn skipping_answers(mut self) -> Self {
        self.program.skips_answers = true;
        self
    }

    /// Leaves a request in `folder`, for a worker that a debugger starts there.
    pub fn write_replay(&self, request: &[u8], folder: &Path) -> Result<()> {
        let mut batch = Vec::new();
        self.append(request, &mut batch);
        self.context.cache.write(&folder.join(REPLAY_FILE), process::with_size(batch))
    }

    fn append(&self, request: &[u8], batch: &mut Vec<u8>) {
        match self.program.encoding {
            Some(encoding) => (encoding.write_request)(request, batch),
            None => batch.extend_from_slice(request),
        }
    }

    /// Starts the worker now, so that it loads while the judge does something else.
    pub fn warm_up(&mut self) -> Result<()> {
        self.worker = Some(Worker::start(&self.context, &self.program, self.limits)?);
        Ok(())
    }

    /// Whether a new worker loads the submission, and finds its entry there. If so, it is kept.
    pub fn can_load(&mut self) -> Result<bool> {
        let mut worker = Worker::start(&self.context, &self.program, self.limits)?;
        let is_ready = worker.get_ready(&self.program, &self.context.cancel)?.is_none();
        self.worker = is_ready.then_some(worker);
        Ok(is_ready)
    }

    /// Runs the first request and as many more, in order, as is convenient.
    pub fn run_some(&mut self, requests: &[impl AsRef<[u8]>]) -> Result<Vec<Outcome>> {
        let mut batch = Vec::new();
        let mut len = 0;
        for request in requests.iter().take(self.batch_len).map(AsRef::as_ref) {
            if len > 0 && batch.len() + request.len() > MAX_BATCH_BYTES {
                break;
            }
            self.append(request, &mut batch);
            len += 1;
        }
        let mut worker = match self.worker.take() {
            Some(worker) => worker,
            None => Worker::start(&self.context, &self.program, self.limits)?,
        };
        let mut outcomes = worker.run(batch, len, &self.program, &self.context.cancel)?;
        for outcome in outcomes.iter_mut().filter(|_| !self.limits.keeps_all_output) {
            output::abridge(&mut outcome.stdout);
            output::abridge(&mut outcome.stderr);
        }
        self.worker = worker.is_reusable().then_some(worker);
        self.batch_len = (outcomes.len() * 2).min(MAX_BATCH_REQUESTS);
        if let Some(latest) = outcomes.iter().rfind(|outcome| outcome.ending.has_returned()) {
            self.earlier_kb = latest.memory_kb;
        }
        Ok(outcomes)
    }

    pub fn run(&mut self, request: &[u8]) -> Result<Outcome> {
        Ok(self.run_some(&[request])?.remove(0))
    }

    /// Runs `request` in the state that the `earlier` ones leave.
    pub fn run_after(&mut self, earlier: Vec<Arc<[u8]>>, request: &[u8]) -> Result<Outcome> {
        in_batches(earlier, |batch| self.run_some(batch)).try_for_each(|ran| ran.map(drop))?;
        self.run(request)
    }

    /// Has the next request go to a new worker.
    pub fn restart(&mut self) {
        self.worker = None;
    }

    /// The most memory that earlier requests can have left in the worker.
    pub fn earlier_kb(&self) -> u64 {
        self.earlier_kb
    }

    /// Runs one request in a worker that has served no other.
    pub fn run_alone(&self, request: &[u8]) -> Result<Outcome> {
        Self::new(&self.context, self.program.clone(), self.limits).run(request)
    }
}

//! From a submission and its cases to a verdict: arranges building, running and comparing.

mod calls;
mod checker;
mod contestant;
mod hints;
mod interface;
mod job;
mod reasons;
mod referee;
mod results;

pub use checker::HELPER_LIMITS;
pub use contestant::Contestant;
pub use hints::{Detective, Suspect};
pub use interface::{Argument, Interface, Task};
pub use job::{Job, Stop, check_files, run_jobs};
pub use reasons::ending as describe_ending;
pub use referee::Referee;
pub use results::{CaseResult, Event, Failure, Judgement};

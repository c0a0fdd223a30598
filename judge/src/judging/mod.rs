//! From a submission and its cases to a verdict: arranges building, running and comparing.

mod answer_check;
mod binding;
mod case_cache;
mod checker;
mod checker_entry;
mod debugging;
mod demands;
mod failure_budget;
pub mod generated;
mod harness;
pub mod hints;
mod identity;
mod interface;
mod job;
mod legality;
mod loaded_entry;
mod method_finder;
mod numbers;
mod prebuild;
mod prepared;
pub mod reasons;
mod reference;
mod reruns;
mod results;
mod search;
mod single;
mod smaller;
mod source;
mod trials;
mod validator;
mod whole_run;
mod wiring;

pub use answer_check::AnswerCheck;
pub use binding::bind_all;
pub use checker::{Checker, HELPER_LIMITS};
pub use checker_entry::signature as checker_signature;
pub use debugging::Subject;
pub use demands::Observation;
pub use harness::{Answer, Execution, Harness};
pub use interface::{Argument, Interface, Task};
pub use job::{Cases, Job, Review, Stop, check_files, run_jobs, stated_interface};
pub use legality::Legality;
pub use prepared::PreparedJob;
pub use reasons::is_shown_whole;
pub use reference::Reference;
pub use results::{
    CaseResult, Event, Failure, Judgement, Pace, Scope, Warning, WarningKind, compiled,
};
pub use search::{Oracle, RandomRun, Search, Tally};
pub use single::{Ran, Single};
pub use source::{LegalInput, Source, likely_inputs};
pub use trials::Trials;

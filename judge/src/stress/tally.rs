//! What a `stress` run has found.

use std::time::Duration;

use crate::judging::CaseResult;
use crate::run::Outcome;

#[derive(Default)]
pub struct Tally {
    pub passed: u64,
    /// The size of the largest input that passed.
    pub largest: usize,
    /// The size of the largest input that can be drawn from the constraints.
    pub largest_possible: usize,
    /// Inputs on which the reference itself failed.
    pub unusable: u64,
    /// Why it failed on the first of them.
    pub reference_fault: Option<String>,
    /// No larger inputs were tried, because the reference is too slow for them.
    pub size_limit: Option<usize>,
    /// It failed so often that the run ended early.
    pub has_given_up: bool,
    pub is_interrupted: bool,
    /// Why the first illegal input of the generator file was left out.
    pub refusal: Option<String>,
    /// Which bounds are beyond what is ever drawn.
    pub cap_note: Option<String>,
    pub cpu: Duration,
    pub memory_kb: u64,
    /// The time spent on trying inputs, which leaves out building and shrinking.
    pub elapsed: Duration,
    pub failed: Option<Failed>,
}

pub struct Failed {
    pub result: CaseResult,
    /// It also fails in a new process, so a stored case would show it.
    pub fails_alone: bool,
}

impl Tally {
    pub(super) fn pass(&mut self, size: usize, outcome: &Outcome) {
        self.passed += 1;
        self.largest = self.largest.max(size);
        self.cpu += outcome.cpu;
        self.memory_kb = self.memory_kb.max(outcome.memory_kb);
    }

    pub(super) fn discard(&mut self, fault: String) {
        self.unusable += 1;
        self.reference_fault.get_or_insert(fault);
    }

    pub(super) fn limit_size(&mut self, size: usize) {
        self.size_limit = Some(self.size_limit.map_or(size, |limit| limit.min(size)));
    }
}

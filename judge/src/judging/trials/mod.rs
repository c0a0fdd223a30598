//! Tries a submission that has passed its cases on inputs that no case has.

mod sets;
mod unread;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use self::sets::{Set, Sets};
use self::unread::Doubts;
use super::prepared::PreparedJob;
use super::search::{Finding, without_answer};
use super::{CaseResult, Execution, Oracle, Search, Warning, WarningKind, binding};
use crate::error::{Blame, Result};
use crate::model::Verdict;
use crate::problem::Case;
use crate::random_inputs::{InputMaker, Literals, Recipe};
use crate::timing::rules;

const SHRINK_TIME: Duration = Duration::from_secs(2);

/// What a failing trial input comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trials {
    Off,
    Warning,
    /// It is the verdict if it fails in a new process too. No site runs thousands of inputs in
    /// one, so a failure that needs the earlier ones stays a warning.
    Verdict,
    /// It is the verdict, whatever it needs.
    Strict,
}

/// What came of the trial inputs.
#[derive(Default)]
pub struct Tried {
    pub passed: usize,
    /// How many of those had an answer to be compared with.
    pub compared: usize,
    pub failed: Option<CaseResult>,
    pub notes: Vec<Warning>,
    /// What the inputs of the largest legal size took together.
    large_time: Duration,
}

impl PreparedJob<'_> {
    pub fn try_inputs(&mut self) -> Result<Tried> {
        let (settings, interface) = (&self.job.problem.settings, &self.harness.interface);
        let mut tried = Tried::default();
        let (stated, is_shipped) = (&settings.constraints, self.job.problem.is_shipped());
        // An input that may be illegal can be a warning, but never a shipped problem's verdict.
        let is_known = if is_shipped { stated.is_whole() } else { !stated.lines.is_empty() };
        if !is_known || !interface.unapplied.is_empty() {
            return Ok(tried);
        }
        let doubts = Doubts::of(&stated.unread);
        let submission = self.harness.submission();
        let is_other = |path| !same_file::is_same_file(path, submission.path()).unwrap_or(false);
        let can_tell = settings.several_answers.is_none() || settings.checker.is_some();
        let compares = settings.reference().is_some_and(is_other) && can_tell;
        // Generated cases reach the limits already.
        let needs_large = settings.generated.is_none() && doubts.allow_large();
        if needs_large {
            let maker = InputMaker::new((*interface.constraints).clone(), None);
            tried.notes.extend(maker.cap_note().map(Warning::new));
        } else if !compares && settings.generated.is_some() {
            return Ok(tried);
        }
        let literals = Literals::of(submission.code(), submission.language().facts().syntax);
        let own = (compares && !literals.is_empty()).then_some(Set::Literals(&literals));
        let (mut sets, mut seen) = (Sets::new(self, compares)?, HashSet::new());
        for set in [Some(Set::Small), own, needs_large.then_some(Set::Large)].into_iter().flatten()
        {
            let mut cases = match sets.cases(set) {
                // The cases have given a verdict, which a broken reference must not take away.
                Err(error) if error.blame == Blame::Input && self.job.trials == Trials::Warning => {
                    let note = Warning::new(format!("trial inputs were left out: {error}"));
                    return Ok(Tried { notes: vec![note], ..tried });
                }
                cases => cases?,
            };
            cases.retain(|case| seen.insert(case.arguments().to_vec()));
            match set {
                Set::Small if compares && cases.is_empty() && !is_shipped => {
                    let note =
                        "nothing was compared, because the reference answered no trial input";
                    tried.notes.push(Warning::new(note.into()));
                }
                Set::Small if !compares && doubts.are_serious() && !self.copes_with(&cases)? => {
                    break;
                }
                _ => {}
            }
            let mut rest = &cases[..];
            while let Some((at, suspect)) = self.first_suspect(set, rest, &doubts, &mut tried)? {
                tried.failed = self.examine(&mut sets, set, &rest[at], suspect)?;
                if tried.failed.is_some() {
                    return Ok(tried);
                }
                rest = &rest[at + 1..];
            }
        }
        if needs_large && doubts.are_serious() {
            self.try_grown(&sets, &doubts, &mut tried)?;
        }
        let slow = rules::trial_time_warning(tried.large_time, self.harness.limits.time);
        let slow = slow.filter(|_| tried.failed.is_none());
        tried.notes.extend(slow.map(|it| Warning::of_kind(WarningKind::MayTimeOut, it)));
        Ok(tried)
    }

    /// The first of the cases that fails against its cached answer, and its index.
    fn first_suspect(
        &mut self,
        set: Set,
        cases: &[Case],
        doubts: &Doubts,
        tried: &mut Tried,
    ) -> Result<Option<(usize, CaseResult)>> {
        let (indices, tasks): (Vec<usize>, _) =
            binding::bind_fitting(&self.harness.interface, cases).unzip();
        for (execution, at) in self.harness.run(tasks).zip(indices) {
            let Execution { task, outcome, answer } = execution?;
            let mut failure = match cases[at].packed_expected() {
                Some(_) => self.answer_check.decide_case(&task, &cases[at], answer)?,
                None => without_answer(answer),
            };
            match &mut failure {
                Some(failure) if failure.is_undecided || doubts.excuse(failure) => continue,
                Some(failure) => failure.case = None,
                None => {
                    tried.passed += 1;
                    if matches!(set, Set::Large) {
                        tried.large_time += outcome.cpu;
                    }
                    tried.compared += usize::from(cases[at].packed_expected().is_some());
                    continue;
                }
            }
            return Ok(Some((
                at,
                CaseResult::new(CaseResult::TRIAL.into(), None, outcome, failure),
            )));
        }
        Ok(None)
    }

    /// The failure, confirmed and shrunk. `None` where the submission is not to blame.
    fn examine(
        &mut self,
        sets: &mut Sets,
        set: Set,
        case: &Case,
        result: CaseResult,
    ) -> Result<Option<CaseResult>> {
        let mut source = sets.source(set)?;
        let Some((recipe, input)) = sets.remake(set, case, &mut source)? else { return Ok(None) };
        // A limit that needs a large input would be broken again at each step of shrinking.
        if let (Set::Large, Recipe::Sized { pattern, .. }) = (set, recipe)
            && !matches!(result.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        {
            let name = (input.size > 0).then(|| format!("size {}, {}", input.size, pattern.name()));
            return Ok(Some(CaseResult { name, had_history: false, ..result }));
        }
        let oracle =
            if case.packed_expected().is_some() { sets.reference()? } else { Oracle::Nothing };
        let mut search = Search::new(&mut self.harness, &mut self.answer_check, oracle, source);
        search.found = search.confirm(Finding { input, result })?;
        let deadline = Instant::now() + SHRINK_TIME;
        search.shrink(deadline)?;
        search.cut(deadline)?;
        let name = search
            .found
            .as_ref()
            .filter(|it| it.input.work > 0)
            .map(|it| format!("size {}", it.input.size));
        Ok(search.finish(CaseResult::TRIAL).failed.map(|failed| CaseResult { name, ..failed }))
    }
}

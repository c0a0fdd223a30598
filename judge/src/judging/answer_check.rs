//! Decides whether an outcome passes, under a problem's rule and its checker.

use std::borrow::Cow;
use std::mem;
use std::sync::Arc;

use super::checker::Checker;
use super::numbers::{self, Numbers};
use super::{Failure, Harness, Task, reasons};
use crate::build::BuildContext;
use crate::compare::{Mismatch, Rule};
use crate::error::{Error, Result};
use crate::model::fit::fit;
use crate::model::packed::Packed;
use crate::model::{Value, Verdict};
use crate::problem::{Case, Compare, Problem};
use crate::run::{Ending, Outcome};

pub struct AnswerCheck {
    rule: Rule,
    numbers: Numbers,
    checker: Option<Checker>,
    /// The problem states no rule, so it may have forgotten to free the order.
    may_be_unordered: bool,
    /// The statement's words, where it allows other answers and no checker can tell them.
    several_answers: Option<String>,
}

/// What is wrong with an answer.
#[derive(Default)]
struct Objections {
    reasons: Vec<String>,
    mismatch: Option<Mismatch>,
}

impl AnswerCheck {
    pub fn new(context: &BuildContext, problem: &Problem) -> Result<Self> {
        let settings = &problem.settings;
        let checker = settings
            .checker
            .as_deref()
            .map(|path| Checker::build(context, path, settings.node))
            .transpose()?;
        Ok(Self {
            rule: Rule { compare: settings.compare, tolerance: settings.tolerance },
            numbers: Numbers::of(problem),
            checker,
            may_be_unordered: !settings.states_compare,
            several_answers: settings
                .several_answers
                .clone()
                .filter(|_| settings.checker.is_none()),
        })
    }

    /// The answer in `outcome`, which is taken out of it, or the failure to give one.
    pub fn answer(
        harness: &Harness,
        task: &Task,
        outcome: &mut Outcome,
    ) -> Result<Value, Box<Failure>> {
        let (verdict, reason) = match &mut outcome.ending {
            Ending::Answered(values) => match harness.interface.answer(task, mem::take(values)) {
                Ok(answer) => return Ok(answer),
                Err(reason) => (Verdict::WrongAnswer, reason),
            },
            ending => reasons::ending(ending, harness.limits, Some(task)),
        };
        let place =
            if let Ending::Crashed(crash) = &outcome.ending { crash.place.clone() } else { None };
        Err(Box::new(Failure {
            verdict,
            reason,
            place,
            case: None,
            task: task.clone(),
            expected: None,
            actual: None,
            mismatch: None,
        }))
    }

    /// Why `outcome` fails, if it does.
    pub fn decide(
        &mut self,
        harness: &Harness,
        task: &Task,
        expected: Option<&Arc<Value>>,
        outcome: &mut Outcome,
    ) -> Result<Option<Failure>> {
        match Self::answer(harness, task, outcome) {
            Ok(actual) => self.decide_answer(task, expected, actual),
            Err(failure) => Ok(Some(Failure { expected: expected.cloned(), ..*failure })),
        }
    }

    /// As [`AnswerCheck::decide`], without decoding an expected answer that is matched exactly.
    pub fn decide_case(
        &mut self,
        harness: &Harness,
        task: &Task,
        case: &Case,
        outcome: &mut Outcome,
    ) -> Result<Option<Failure>> {
        let is_exact = |actual: &Value| case.packed_expected() == Some(&Packed::of(actual));
        let failure = match Self::answer(harness, task, outcome) {
            Ok(actual) if self.checker.is_none() && is_exact(&actual) => None,
            Ok(actual) => self.decide_answer(task, case.expected().as_ref(), actual)?,
            Err(failure) => Some(Failure { expected: case.expected(), ..*failure }),
        };
        Ok(failure.map(|failure| Failure { case: Some(case.clone()), ..failure }))
    }

    /// Why `actual` is wrong, if it is.
    pub fn decide_answer(
        &mut self,
        task: &Task,
        expected: Option<&Arc<Value>>,
        mut actual: Value,
    ) -> Result<Option<Failure>> {
        let mut expected = expected.cloned();
        let mut objections = match &mut expected {
            Some(expected) if self.rule.compare != Compare::Checker => {
                self.compare(task, expected, &mut actual)
            }
            None if self.checker.is_none() => {
                return Err(Error::input(
                    "there is nothing to compare the answer against; give the problem a reference \
                     solution or a checker",
                ));
            }
            _ => Objections::default(),
        };
        if let Some(checker) = &mut self.checker {
            objections.reasons.extend(
                checker
                    .check(task, &actual, expected.as_deref())?
                    .map(|objection| format!("checker: {objection}")),
            );
        }
        if let Some(words) =
            self.several_answers.as_ref().filter(|_| !objections.reasons.is_empty())
        {
            objections.reasons.push(format!(
                "this answer may be right, since the statement says \"{words}\"; the problem needs \
                 a `checker` to tell"
            ));
        }
        Ok((!objections.reasons.is_empty()).then(|| Failure {
            verdict: Verdict::WrongAnswer,
            reason: objections.reasons.join("\n"),
            place: None,
            case: None,
            task: task.clone(),
            expected,
            actual: Some(actual),
            mismatch: objections.mismatch,
        }))
    }

    /// Leaves both answers in the spelling that the mismatch refers to.
    fn compare(
        &mut self,
        task: &Task,
        expected: &mut Arc<Value>,
        actual: &mut Value,
    ) -> Objections {
        let kind = &self.numbers.compared_type(task, expected);
        numbers::respell(actual, kind);
        match fit(expected, kind) {
            Ok(Cow::Borrowed(_)) => {}
            Ok(Cow::Owned(fitted)) => *expected = Arc::new(fitted),
            Err(misfit) => {
                let reason = reasons::misfit(&misfit, task);
                return Objections { reasons: vec![reason], mismatch: None };
            }
        }
        let Some(mismatch) = self.rule.mismatch(expected, actual, kind) else {
            return Objections::default();
        };
        let looser = self.may_be_unordered.then(|| self.rule.passes_under(expected, actual, kind));
        let only_order =
            looser.flatten().filter(|_| task.may_have_free_order(expected)).map(|looser| {
                format!(
                    "only the order differs; if any order will do, set \"compare\": \"{}\" in \
                     problem.json",
                    looser.name()
                )
            });
        Objections {
            reasons: [reasons::mismatch(&mismatch, expected, actual, task)]
                .into_iter()
                .chain(only_order)
                .collect(),
            mismatch: Some(mismatch),
        }
    }
}

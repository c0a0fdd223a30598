//! Decides whether an answer passes, under a problem's rule and its checker.

use std::borrow::Cow;
use std::sync::Arc;

use super::checker::Checker;
use super::numbers::{self, Numbers};
use super::{Answer, Failure, Task, reasons};
use crate::build::BuildContext;
use crate::compare::{Mismatch, Rule};
use crate::error::{Error, Result};
use crate::model::fit::fit;
use crate::model::packed::Packed;
use crate::model::{Value, Verdict};
use crate::problem::{Case, Compare, Problem};

pub struct AnswerCheck {
    problem: String,
    rule: Rule,
    numbers: Numbers,
    checker: Option<Checker>,
    /// The problem states no rule, so it may have forgotten to free the order.
    may_be_unordered: bool,
    /// The statement's words, where it allows other answers and no checker can tell them.
    several_answers: Option<String>,
    /// No checker can tell random answers, so even one that matches is undecided.
    is_random: bool,
    /// The statement's words, where it may allow any order and the problem states no rule.
    unclear_order: Option<String>,
}

/// What is wrong with an answer.
#[derive(Default)]
struct Objections {
    reasons: Vec<String>,
    mismatch: Option<Mismatch>,
    is_only_order: bool,
}

impl AnswerCheck {
    pub fn new(context: &BuildContext, problem: &Problem) -> Result<Self> {
        let settings = &problem.settings;
        let checker = settings
            .checker
            .as_deref()
            .map(|path| Checker::build(context, path, problem))
            .transpose()?;
        Ok(Self {
            problem: problem.name.clone(),
            rule: Rule::of(settings),
            numbers: Numbers::of(problem),
            checker,
            may_be_unordered: !settings.states_compare,
            several_answers: settings
                .several_answers
                .clone()
                .filter(|_| settings.checker.is_none()),
            is_random: settings.has_random_answers && settings.checker.is_none(),
            unclear_order: settings.unclear_order.clone(),
        })
    }

    /// Starts the checker's process ahead of the first answer. `new` starts none, so any thread may
    /// call that.
    pub fn warm_up(&mut self) -> Result<()> {
        self.checker.as_mut().map_or(Ok(()), Checker::warm_up)
    }

    /// As [`AnswerCheck::decide`], without decoding an expected answer that is matched exactly.
    pub fn decide_case(
        &mut self,
        task: &Task,
        case: &Case,
        answer: Answer,
    ) -> Result<Option<Failure>> {
        let is_exact = |actual: &Value| case.packed_expected() == Some(&Packed::of(actual));
        if self.checker.is_none() && !self.is_random && answer.as_ref().is_ok_and(is_exact) {
            return Ok(None);
        }
        let failure = self.decide(task, case.expected().as_ref(), answer)?;
        Ok(failure.map(|failure| Failure { case: Some(case.clone()), ..failure }))
    }

    /// Why `answer` fails, if it does.
    pub fn decide(
        &mut self,
        task: &Task,
        expected: Option<&Arc<Value>>,
        answer: Answer,
    ) -> Result<Option<Failure>> {
        let mut actual = match answer {
            Ok(actual) => actual,
            Err(failure) => return Ok(Some(Failure { expected: expected.cloned(), ..*failure })),
        };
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
        if self.is_random && objections.reasons.is_empty() {
            objections.reasons.push("a random answer cannot be judged by the stored one".into());
        }
        let in_other_order = self.unclear_order.as_ref().filter(|_| objections.is_only_order);
        let words = self.several_answers.as_ref().or(in_other_order);
        if let Some(words) = words.filter(|_| !objections.reasons.is_empty()) {
            objections
                .reasons
                .push(format!("this answer may be right, since the statement says \"{words}\""));
        }
        Ok((!objections.reasons.is_empty()).then(|| Failure {
            expected,
            actual: Some(actual),
            mismatch: objections.mismatch,
            is_undecided: self.is_random || words.is_some(),
            ..Failure::new(Verdict::WrongAnswer, objections.reasons.join("\n"), task)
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
                return Objections { reasons: vec![reason], ..Objections::default() };
            }
        }
        let Some(mismatch) = self.rule.mismatch(expected, actual, kind) else {
            return Objections::default();
        };
        let looser = self.may_be_unordered.then(|| self.rule.passes_under(expected, actual, kind));
        let only_order =
            looser.flatten().filter(|_| task.may_have_free_order(expected)).map(|looser| {
                format!(
                    "only the order differs; if any order will do, run `judge add {} --compare {}`",
                    self.problem,
                    looser.name()
                )
            });
        Objections {
            is_only_order: only_order.is_some(),
            reasons: [reasons::mismatch(&mismatch, expected, actual, task)]
                .into_iter()
                .chain(only_order)
                .collect(),
            mismatch: Some(mismatch),
        }
    }
}

//! From pasted examples to case files, for `add` and `new`. All is checked before any is written.

mod infer;
mod target;
mod validate;

use std::path::{Path, PathBuf};

pub use self::target::{Amended, Target};
use crate::build::BuildContext;
use crate::compare::Rule;
use crate::error::{Error, Errors, Place, Result};
use crate::examples::{self, Example, OrderHint, Output};
use crate::judging::Reference;
use crate::model::fit::{Misfit, fit};
use crate::model::{Cancel, Type, Value};
use crate::problem::store::{NewCase, Saved, Store, Stored};
use crate::problem::{Compare, Draft, Problem};
use crate::submission::Outline;

const FILE_STEM: &str = "example";

/// Examples that fit their problem, each with its output.
pub struct Import {
    entries: Vec<Entry>,
    store: Store,
    order_hint: Option<(OrderHint, &'static str)>,
}

pub struct Entry {
    pub example: Example,
    answer_type: Type,
    /// The reference that gave the output, where the text did not.
    pub answered_by: Option<PathBuf>,
}

/// What became of an example.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Added,
    AlreadyStored,
    /// Its input is stored with another output, which stays.
    OutputDiffers,
}

/// What an import did.
pub struct Imported {
    pub outcomes: Vec<(Entry, Fate, Stored)>,
    pub order_hint: Option<(OrderHint, &'static str)>,
}

impl Import {
    /// Adds to `draft` what the examples tell of the problem. `snippet` is the outline of code
    /// for it, if there is some.
    pub fn plan(
        draft: &mut Draft,
        text: &str,
        origin: &Path,
        snippet: Option<&Outline>,
    ) -> Result<Self, Errors> {
        let stored = if draft.problem.exists() { draft.problem.cases()? } else { Vec::new() };
        let arity = infer::arity(&draft.problem.settings, &stored);
        let mut examples = examples::read(text, origin, arity)?;
        infer::learn(draft, &mut examples, &stored, origin)?;

        let problem = &draft.problem;
        let store = Store::open(problem);
        let is_unanswered =
            |example: &Example| example.output.is_none() && store.find(&example.input).is_none();
        let locate = |index: usize, misfit: Misfit| {
            Error::input(misfit.reason).at(Place::line(origin, examples[index].line))
        };
        let inputs: Vec<_> = examples.iter().map(|example| &example.input).collect();
        let declared = validate::declared(problem, snippet, &inputs, &locate)?;
        let mut reference = None;
        if !problem.settings.solutions.is_empty()
            && (declared.is_none() || examples.iter().any(is_unanswered))
        {
            let context = BuildContext::open(Cancel::default())?;
            reference =
                Reference::prepare(&context, problem, problem.settings.limits, &inputs, &locate)?;
        }
        let interface = declared.as_ref().or(reference.as_ref().map(Reference::interface));
        let types = validate::answer_types(problem, interface, &examples, &stored, origin)?;

        let mut entries = Vec::with_capacity(examples.len());
        for (example, answer_type) in examples.into_iter().zip(types) {
            let (is_wanted, line) = (is_unanswered(&example), example.line);
            let mut entry = Entry { example, answer_type, answered_by: None };
            if is_wanted {
                entry
                    .answer(problem, reference.as_mut())?
                    .map_err(|reason| Error::input(reason).at(Place::line(origin, line)))?;
            }
            entries.push(entry);
        }
        Ok(Self { entries, store, order_hint: examples::order_hint(text) })
    }

    pub fn write(mut self, problem: &Problem) -> Result<Imported> {
        let mut outcomes = Vec::with_capacity(self.entries.len());
        for entry in self.entries {
            let Example { input, output, .. } = &entry.example;
            let expected = output.as_ref().map(|output| &output.value);
            let name = entry.answered_by.as_ref().map(|_| "answered by the reference");
            let (fate, stored) =
                match self.store.save(FILE_STEM, NewCase { name, input, expected })? {
                    Saved::New(stored) => (Fate::Added, stored),
                    Saved::Already(stored) => match expected.zip(stored.expected.as_deref()) {
                        Some((new, old)) if differ(problem, old, new, &entry.answer_type) => {
                            (Fate::OutputDiffers, stored)
                        }
                        _ => (Fate::AlreadyStored, stored),
                    },
                };
            outcomes.push((entry, fate, stored));
        }
        Ok(Imported { outcomes, order_hint: self.order_hint })
    }
}

impl Entry {
    /// Gives the example the reference's answer, or says why it cannot.
    fn answer(
        &mut self,
        problem: &Problem,
        reference: Option<&mut Reference>,
    ) -> Result<Result<(), String>> {
        let Some(reference) = reference else {
            return Ok(match problem.settings.compare {
                Compare::Checker => Ok(()),
                _ => Err("this input has no output, and the problem has no reference solution to give one; add `Output:`, or list `solutions` in problem.json".into()),
            });
        };
        self.answered_by = Some(reference.path.clone());
        Ok(reference.answer(&self.example.input)?.map(|value| {
            self.example.output = Some(Output { line: self.example.line, value, is_prefix: false })
        }))
    }
}

/// Whether the problem's rule tells the two apart.
fn differ(problem: &Problem, old: &Value, new: &Value, kind: &Type) -> bool {
    let rule = Rule { compare: problem.settings.compare, tolerance: problem.settings.tolerance };
    match (fit(old, kind), fit(new, kind)) {
        (Ok(old), Ok(new)) => rule.mismatch(&old, &new, kind).is_some(),
        _ => old != new,
    }
}

//! Asks a problem's validator whether an input is legal.

use std::path::PathBuf;

use super::checker::{self, HELPER_LIMITS};
use super::reasons;
use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::language::helpers;
use crate::model::{Type, names};
use crate::problem::{Input, Problem};
use crate::run::{Ending, Runner};

pub struct Validator {
    path: PathBuf,
    params: Option<Vec<String>>,
    types: Vec<Type>,
    runner: Runner,
}

impl Validator {
    /// `None` for a problem that has none.
    pub fn of(context: &BuildContext, problem: &Problem) -> Result<Option<Self>> {
        let Some(path) = &problem.settings.validator else { return Ok(None) };
        let (program, types) = helpers::build_validator(context, path)?;
        Ok(Some(Self {
            path: path.clone(),
            params: problem.settings.params.clone(),
            types,
            runner: Runner::new(context, program, HELPER_LIMITS),
        }))
    }

    /// Why the input is not legal, if it is not.
    pub fn objection(&mut self, input: &Input) -> Result<Option<String>> {
        let refuse = |message: String| Error::input(message).in_file(&self.path);
        if input.len() != self.types.len() {
            let arguments = names::count(input.len(), "argument");
            return Err(refuse(format!("`validate` must take the problem's {arguments}")));
        }
        let mut request = helpers::Role::Validate.request();
        let arguments = input.in_order_for(self.params.as_deref());
        for (position, (value, kind)) in (1..).zip(arguments.into_iter().zip(&self.types)) {
            checker::put(&mut request, value, kind).map_err(|misfit| {
                refuse(format!("argument {position} does not fit `validate`: {}", misfit.reason))
            })?;
        }
        Ok(match self.runner.run(&request)?.ending {
            Ending::Answered(finding) => checker::objection(&finding, "it gives no reason")
                .map(|objection| format!("the validator refuses this input: {objection}")),
            // An index out of range is how a validator meets much that it did not foresee.
            ending => Some(format!(
                "the validator fails on this input: {}",
                reasons::ending(&ending, HELPER_LIMITS, None).1
            )),
        })
    }
}

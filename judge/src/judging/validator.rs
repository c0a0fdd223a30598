//! Asks a problem's validator whether an input is legal.

use std::path::PathBuf;

use super::checker::{self, HELPER_LIMITS};
use super::reasons;
use crate::build::{BuildContext, Key};
use crate::error::{Error, Result, While};
use crate::language::helpers;
use crate::model::{Type, names};
use crate::problem::{Case, Input, Part, Problem};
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

/// Refuses the first of `cases` that is not legal. A set that passed before is not tried again.
pub fn check_cases(context: &BuildContext, problem: &Problem, cases: &[Case]) -> Result<()> {
    let Some(path) = problem.settings.validator.as_ref().filter(|_| !cases.is_empty()) else {
        return Ok(());
    };
    let params = problem.settings.params.as_deref();
    let key = Key::new("validated")
        .with(Key::of_contents(path).while_trying(format_args!("read {}", path.display()))?)
        .with_all(cases.iter().flat_map(|case| case.arguments_for(params)).map(|it| it.bytes()));
    let passed = context.cache.entry(&key, |_| {
        let Some(mut validator) = Validator::of(context, problem)? else { return Ok(()) };
        for case in cases {
            if let Some(objection) = validator.objection(&case.input())? {
                let message = format!("{objection}; mend or remove the case");
                return Err(case.error(Part::Input(&[]), message).into());
            }
        }
        Ok(())
    });
    passed.map(drop).map_err(|failure| failure.into_error(Error::judge))
}

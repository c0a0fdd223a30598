//! Whether an input is legal: it keeps to the problem's constraints, and its validator allows it.

use std::sync::Arc;

use super::Interface;
use super::validator::Validator;
use crate::build::{BuildContext, Key};
use crate::constraints::Constraints;
use crate::error::{Error, Result, While};
use crate::model::fit::Misfit;
use crate::model::names;
use crate::problem::{Case, Input, Part, Problem};

pub struct Legality {
    constraints: Arc<Constraints>,
    validator: Option<Validator>,
}

impl Legality {
    pub fn new(
        context: &BuildContext,
        problem: &Problem,
        constraints: &Arc<Constraints>,
    ) -> Result<Self> {
        Ok(Self {
            constraints: Arc::clone(constraints),
            validator: Validator::of(context, problem)?,
        })
    }

    /// Why the input is not legal, if it is not. Its arguments are in the parameters' order.
    pub fn objection(&mut self, input: &Input) -> Result<Option<Misfit>> {
        if let Err(breach) = self.constraints.check(input.in_order_for(None)) {
            return Ok(Some(Misfit { reason: breach.to_string(), path: breach.path }));
        }
        self.validator_objection(input)
    }

    /// As [`Legality::objection`], for an input that is known to keep to the constraints.
    pub fn validator_objection(&mut self, input: &Input) -> Result<Option<Misfit>> {
        let Some(validator) = &mut self.validator else { return Ok(None) };
        Ok(validator.objection(input)?.map(|reason| Misfit { reason, path: Vec::new() }))
    }

    /// The error for a case that fits `interface` but is not legal.
    pub fn refusal(&mut self, interface: &Interface, case: &Case) -> Result<Option<Error>> {
        let is_in_order = case.names().is_none_or(|written| {
            written.iter().zip(&interface.names).all(|(one, other)| names::same(one, other))
        });
        let mut input = case.input();
        if !is_in_order && let Ok(task) = interface.bind(&input) {
            input = task.input();
        }
        Ok(self.objection(&input)?.map(|Misfit { path, reason }| {
            let path = if is_in_order { &path[..] } else { &[] };
            case.error(Part::Input(path), format!("{reason}; mend or remove the case"))
        }))
    }
}

/// Refuses the first of `cases` that is not legal. A set that passed before is not tried again.
pub fn check_cases(
    context: &BuildContext,
    problem: &Problem,
    interface: &Interface,
    cases: &[Case],
    asks_validator: bool,
) -> Result<()> {
    let settings = &problem.settings;
    let validator = settings.validator.as_ref().filter(|_| asks_validator);
    if cases.is_empty() || (validator.is_none() && interface.constraints.rules.is_empty()) {
        return Ok(());
    }
    let contents = validator
        .map(|path| Key::of_contents(path).while_trying(format_args!("read {}", path.display())))
        .transpose()?;
    let arguments = cases.iter().flat_map(|case| case.arguments_for(Some(&interface.names)));
    let key = Key::new("legal")
        .with(format!("{contents:?} {:?}", interface.constraints))
        .with_all(arguments.map(|argument| argument.bytes()));
    let passed = context.cache.entry(&key, |_| {
        let mut legality = Legality {
            constraints: Arc::clone(&interface.constraints),
            validator: if asks_validator { Validator::of(context, problem)? } else { None },
        };
        for case in cases {
            if let Some(refusal) = legality.refusal(interface, case)? {
                return Err(refusal.into());
            }
        }
        Ok(())
    });
    passed.map(drop).map_err(|failure| failure.into_error(Error::judge))
}

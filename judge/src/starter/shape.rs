//! What a starter declares, where no snippet says.

use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::language;
use crate::model::{Cancel, Shape, Type};
use crate::problem::{Case, Problem};
use crate::submission;

/// The problem's signature, else as much of its reference as its cases call.
pub fn of_problem(problem: &Problem, cases: &[Case]) -> Result<Shape> {
    let settings = &problem.settings;
    if let Some(mut shape) = settings.shape.clone() {
        if let (Shape::Function(function), Some(name)) = (&mut shape, &settings.spelling.function) {
            function.name.clone_from(name);
        }
        return Ok(shape);
    }
    let unknown = || {
        Error::input(format!(
            "the signature of `{}` is not known; save the code that LeetCode shows for it, and \
             name that file with --snippet",
            problem.name
        ))
    };
    let path = settings.solutions.first().ok_or_else(unknown)?;
    let reference = language::open(path, &BuildContext::open(Cancel::default())?)?;
    let samples: Vec<_> = cases.iter().map(Case::sample).collect();
    let inputs: Vec<_> = samples.iter().collect();
    let shape = submission::entry(reference.outline(), problem, &inputs).ok();
    shape.filter(|shape| shape.types().all(is_known)).ok_or_else(unknown)
}

pub(super) fn is_known(kind: &Type) -> bool {
    kind.is_supported() && *kind.innermost() != Type::Any
}

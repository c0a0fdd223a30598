//! Whether an entry's types will do for a problem.

use super::{Matching, NoEntry, Outline};
use crate::model::{Param, Passing, Shape, Signature, Type, names};
use crate::problem::Settings;

/// Holds an entry's types against the problem's, and against what a case can hold.
pub fn check_types(shape: &Shape, outline: &Outline, settings: &Settings) -> Result<(), NoEntry> {
    if let (Shape::Function(found), Some(declared)) = (shape, &settings.signature)
        && !agrees(found, declared, outline.matching)
    {
        return Err(NoEntry::Missing(format!(
            "the types are not the problem's\n  the problem calls   {declared}\n  the submission has  {found}"
        )));
    }
    if !settings.adapters.is_empty() {
        return Ok(());
    }
    match shape {
        Shape::Function(found) => {
            if let Some(params) =
                settings.params.as_ref().filter(|params| params.len() != found.params.len())
            {
                return Err(NoEntry::Missing(format!(
                    "the problem passes {} ({}), but `{}` takes {}",
                    names::count(params.len(), "argument"),
                    params.join(", "),
                    found.name,
                    found.params.len()
                )));
            }
            let answer = settings.declared_answer_argument().map(|index| &found.params[index]);
            if let Some(param) =
                answer.filter(|param| param.kind != Type::Any && !param.is_changeable())
            {
                return Err(NoEntry::Missing(format!(
                    "the answer is `{}` after the call, but `{}` cannot change it; take it by mutable reference",
                    param.name, found.name
                )));
            }
            check_supported(&found.name, found.types())
        }
        Shape::Class(class) => {
            check_supported(&class.name, class.params.iter().map(|param| &param.kind))?;
            class
                .methods
                .iter()
                .try_for_each(|method| check_supported(&method.name, method.types()))
        }
    }
}

fn agrees(found: &Signature, declared: &Signature, matching: Matching) -> bool {
    let converts = matching == Matching::Converting;
    let is_same = |found: &Type, declared: &Type| found == declared || *found == Type::Any;
    let takes = |(found, declared): (&Param, &Param)| {
        let is_wider = found.passing != Passing::Mutable && declared.kind.widens_to(&found.kind);
        let is_passable = found.passing == declared.passing
            || (found.passing, declared.passing) == (Passing::Shared, Passing::Mutable);
        match converts {
            true => is_same(&found.kind, &declared.kind) || is_wider,
            false => is_same(&found.kind, &declared.kind) && is_passable,
        }
    };
    found.params.len() == declared.params.len()
        && found.params.iter().zip(&declared.params).all(takes)
        && (is_same(&found.returns, &declared.returns)
            || (converts && found.returns.is_number() && declared.returns.is_number()))
}

fn check_supported<'a>(
    name: &str,
    mut types: impl Iterator<Item = &'a Type>,
) -> Result<(), NoEntry> {
    types.find(|kind| !kind.is_supported()).map_or(Ok(()), |kind| {
        // LeetCode defines types such as `NestedInteger`, so not compiling here proves no fault.
        let refusal = if is_slip(&kind.innermost().to_string()) { NoEntry::Refused } else { NoEntry::Unsupported };
        Err(refusal(format!(
            "`{name}` uses the type `{kind}`, which a case cannot hold; use numbers, booleans, characters, strings, lists, trees and vectors of them, or give the problem an `adapter`"
        )))
    })
}

fn is_slip(spelling: &str) -> bool {
    let is_word = spelling.chars().all(char::is_alphanumeric);
    is_word
        && (spelling.starts_with(char::is_lowercase)
            || names::nearest(spelling, ["String", "Vec"]).is_some())
}

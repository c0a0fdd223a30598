//! What a starter declares: learnt from a problem, or taught to it by a snippet.

use std::path::Path;

use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::language;
use crate::model::{Cancel, Param, Passing, Shape, Signature, Type, Value, names, spelling};
use crate::problem::{Case, Draft, EntryName, Problem};
use crate::submission::{self, Matching, NoEntry, Outline, SOLUTION};

/// The problem's signature, else as much of its reference as its cases call.
pub fn of_problem(problem: &Problem, cases: &[Case]) -> Result<Shape> {
    let settings = &problem.settings;
    if let Some(signature) = &settings.signature {
        return Ok(Shape::Function(signature.clone()));
    }
    let unknown = || {
        Error::input(format!(
            "the signature of `{}` is not known; save the code that LeetCode shows for it, and name that file with --snippet",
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

/// Records the snippet's entry in the problem, or holds it against what the problem says.
/// `returns_length` says that the examples show a length and a changed array.
pub fn record(
    outline: &Outline,
    draft: &mut Draft,
    returns_length: bool,
    origin: &Path,
) -> Result<Shape> {
    let refuse = |no_entry| {
        let (NoEntry::Missing(message)
        | NoEntry::MissingMethod { message, .. }
        | NoEntry::Refused(message)
        | NoEntry::Unsupported(message)) = no_entry;
        Error::input(message).in_file(origin)
    };
    let settings = &draft.problem.settings;
    // A helper type may come first, and a class may be named `Solution`.
    let class = outline.classes().filter(|class| !class.functions.is_empty()).last();
    if let Some(class) = class.filter(|_| settings.entry.is_none())
        && (class.name == SOLUTION || outline.functions().next().is_none())
    {
        draft.set("class", &class.name.as_str().into())?;
    }
    let settings = &draft.problem.settings;
    let shape = submission::entry(outline, &draft.problem, &[]).map_err(refuse)?;
    submission::check_types(&shape, outline, settings).map_err(refuse)?;
    match shape.clone() {
        Shape::Function(_) if settings.signature.is_some() => Ok(()),
        Shape::Function(function) if function.types().all(is_known) => {
            let changes_argument = returns_length || settings.answer_is_prefix;
            let function = if outline.matching == Matching::Strict {
                function
            } else {
                as_stated(function, changes_argument)
            };
            draft.set("signature", &Value::Str(function.to_string()))
        }
        Shape::Function(function) => match &settings.entry {
            Some(EntryName::Function(name)) if names::same(name, &function.name) => Ok(()),
            _ => draft.set("function", &Value::Str(function.name)),
        },
        Shape::Class(_) => Ok(()),
    }?;
    Ok(shape)
}

/// The function as `problem.json` states it, where `&mut` means that the answer is there.
fn as_stated(mut function: Signature, changes_argument: bool) -> Signature {
    let changed = function.params.iter().position(Param::is_changeable);
    let changed = changed.filter(|_| changes_argument || function.returns == Type::Unit);
    let identifier = |name: &str| spelling::identifier(name);
    function.name = identifier(&function.name);
    for (index, param) in function.params.iter_mut().enumerate() {
        param.name = identifier(&param.name);
        param.passing = if Some(index) == changed { Passing::Mutable } else { Passing::Owned };
    }
    function
}

fn is_known(kind: &Type) -> bool {
    kind.is_supported() && *kind.innermost() != Type::Any
}

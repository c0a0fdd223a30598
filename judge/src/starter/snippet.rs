//! Records in a problem what a snippet shows: its entry, its types, and how its nodes are shared.

use std::path::Path;

use super::shape::is_known;
use crate::error::{Error, Result};
use crate::examples::Example;
use crate::model::structure::{self, Structure};
use crate::model::{Class, Param, Passing, Shape, Signature, Type, Usage, Value, names, spelling};
use crate::problem::{Draft, EntryName};
use crate::submission::{self, Matching, NoEntry, Outline, SOLUTION};

/// Records the snippet's entry in the problem, or holds it against what the problem says.
pub fn record(
    outline: &Outline,
    draft: &mut Draft,
    examples: &[Example],
    origin: &Path,
) -> Result<Shape> {
    let refuse = |no_entry| {
        let (NoEntry::Missing(message)
        | NoEntry::MissingMethod { message, .. }
        | NoEntry::Refused(message)
        | NoEntry::Unsupported(message)) = no_entry;
        Error::input(message).in_file(origin)
    };
    if draft.problem.settings.entry.is_none() {
        record_class(outline, draft)?;
    }
    // Calls are checked when they are imported, where a fault has its place.
    let is_design = matches!(draft.problem.settings.entry, Some(EntryName::Class(_)));
    let inputs: Vec<_> = examples.iter().filter(|_| !is_design).map(|it| &it.input).collect();
    let mut shape = submission::entry(outline, &draft.problem, &inputs).map_err(refuse)?;
    if draft.problem.settings.states_types() {
        submission::check_types(&shape, outline, &draft.problem.settings).map_err(refuse)?;
        return Ok(shape);
    }
    if is_design {
        add_methods(&mut shape, outline, draft.problem.settings.node);
    }
    let is_variety = |used: &&Structure| structure::varieties().any(|known| known == *used);
    if let Some(variety) = shape.structures().into_iter().find(is_variety) {
        draft.set("node", &variety.key.into())?;
    }
    if let Shape::Function(function) = &shape {
        draft.set_sharing(function, inputs.first().copied())?;
    }
    submission::check_types(&shape, outline, &draft.problem.settings).map_err(refuse)?;
    if draft.problem.settings.links.is_some() {
        shape.specify(&structure::SHARED_LIST);
    }
    let changes_argument = draft.problem.settings.answer_is_prefix()
        || examples.iter().filter_map(|it| it.output.as_ref()).any(|output| output.is_prefix);
    record_types(&shape, outline.matching, changes_argument, draft)?;
    Ok(shape)
}

fn record_types(
    shape: &Shape,
    matching: Matching,
    changes_argument: bool,
    draft: &mut Draft,
) -> Result<()> {
    let stated = |function: &Signature, changes_argument| match matching {
        Matching::Strict => Signature {
            has_receiver: function.has_receiver && shape.usage().is_none(),
            ..function.clone()
        },
        _ => as_stated(function.clone(), changes_argument),
    };
    // A hint's `int` has no width, so recording one would refuse right code in other languages.
    let are_known = matching != Matching::Hinted && shape.types().all(is_known);
    match shape {
        Shape::Function(function) if are_known => {
            let signature = stated(function, changes_argument || function.returns == Type::Unit);
            if names::camel_case(&signature.name) != names::camel_case(&function.name) {
                draft.set("function", &function.name.as_str().into())?;
            }
            draft.set("signature", &Value::Str(signature.to_string()))
        }
        Shape::Function(function) => draft.set("function", &function.name.as_str().into()),
        Shape::Class(class) if are_known => {
            let all = [class.constructor()].into_iter().chain(class.methods.iter().cloned());
            let texts: Vec<String> = all.map(|it| stated(&it, false).to_string()).collect();
            draft.set("methods", &texts.into())
        }
        Shape::Class(_) => Ok(()),
    }
}

/// Says so in the problem if the snippet is a class, and if the class is used in a fixed way.
fn record_class(outline: &Outline, draft: &mut Draft) -> Result<()> {
    if let Some((class, usage, methods)) = submission::driven::infer(outline) {
        draft.set("class", &class.name.as_str().into())?;
        let key = if usage == Usage::Iterator { "iterator" } else { "round_trip" };
        draft.set(key, &methods.to_vec().into())?;
        return match usage {
            Usage::RoundTrip { same_object: true } => draft.set("same_object", &true.into()),
            _ => Ok(()),
        };
    }
    // A helper type may come first, and a class may be named `Solution`.
    match outline.classes().filter(|class| !class.functions.is_empty()).last() {
        Some(class) if class.name == SOLUTION || outline.functions().next().is_none() => {
            draft.set("class", &class.name.as_str().into())
        }
        _ => Ok(()),
    }
}

/// Gives a class the methods that no other calls, which in a snippet are all of them.
fn add_methods(shape: &mut Shape, outline: &Outline, node: Option<&'static Structure>) {
    if let Shape::Class(Class { name, methods, .. }) = shape {
        let own =
            outline.types.iter().filter(|own| own.name == *name).flat_map(|own| &own.functions);
        let is_offered = |function: &&submission::Function| {
            let is_called = own.clone().any(|other| other.calls.contains(&function.signature.name));
            !is_called && (function.is_public || function.signature.has_receiver)
        };
        methods.extend(own.clone().filter(is_offered).map(|function| function.signature.clone()));
    }
    if let Some(variety) = node.or(outline.variety.defined()) {
        shape.specify(variety);
    }
}

/// The function as `problem.json` states it, where `&mut` means that the answer is there.
fn as_stated(mut function: Signature, changes_argument: bool) -> Signature {
    let changed = function.params.iter().position(Param::is_changeable);
    function.name = spelling::identifier(&function.name);
    function.has_receiver = false;
    for (index, param) in function.params.iter_mut().enumerate() {
        param.name = spelling::identifier(&param.name);
        param.passing = Passing::Owned;
        // A node with several owners is changed through any of them.
        if changes_argument && Some(index) == changed && !param.is_changeable() {
            param.passing = Passing::Mutable;
        }
    }
    function
}

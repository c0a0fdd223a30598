//! Which function or class of a submission a problem calls, and whether its types will do.

use super::{Function, Outline, SOLUTION, TypeOutline};
use crate::model::{Class, Param, Passing, Shape, Signature, Type, Value, names};
use crate::problem::{EntryName, Input, Problem, Settings};

/// Why a submission cannot be called.
#[derive(Debug, PartialEq)]
pub enum NoEntry {
    /// It lacks what the problem calls, which on LeetCode is a compile error.
    Missing(String),
    /// It lacks a method that the input at this index calls.
    MissingMethod { input: usize, call: usize, message: String },
    /// The judge cannot tell what to call, or cannot call it.
    Refused(String),
}

/// A design problem's input: the names of its calls, and a list of arguments for each.
pub struct Calls<'a> {
    pub names: &'a [Value],
    pub arguments: &'a [Value],
}

impl<'a> Calls<'a> {
    pub fn of(input: &'a Input) -> Option<Self> {
        let Input::Ordered(lists) = input else { return None };
        let [Value::List(names), Value::List(arguments)] = lists.as_slice() else { return None };
        Some(Self { names, arguments })
    }
}

/// Finds the entry. `inputs` settle what the problem leaves open: a class, its methods, an overload.
pub fn entry(outline: &Outline, problem: &Problem, inputs: &[&Input]) -> Result<Shape, NoEntry> {
    let settings = &problem.settings;
    let class_named = |name: &str| {
        let exact = outline.classes().find(|class| class.name == name);
        exact.or_else(|| outline.classes().find(|class| names::same(&class.name, name)))
    };
    let first_call = inputs
        .first()
        .and_then(|input| Calls::of(input))
        .filter(|calls| matches!(calls.arguments.first(), Some(Value::List(_))))
        .and_then(|calls| calls.names.first()?.as_str());
    let missing_class = |name| {
        NoEntry::Missing(format!(
            "the problem calls the class `{name}`, but the submission has no such type with a constructor"
        ))
    };
    match (&settings.entry, first_call) {
        (Some(EntryName::Class(name)), _) => {
            class(class_named(name).ok_or_else(|| missing_class(name.as_str()))?, inputs)
        }
        (Some(EntryName::Function(name)), _) => {
            let named: Vec<_> = outline
                .functions()
                .filter(|function| names::same(&function.signature.name, name))
                .collect();
            if named.is_empty() {
                let has = names::list(outline.functions().map(|function| &function.signature.name));
                return Err(NoEntry::Missing(format!(
                    "the problem calls `{name}`, but `{SOLUTION}` has no such function (it has {has})"
                )));
            }
            one_of(named, settings, inputs)
        }
        (None, Some(name))
            if class_named(name).is_some() || outline.functions().next().is_none() =>
        {
            class(class_named(name).ok_or_else(|| missing_class(name))?, inputs)
        }
        (None, _) => {
            let is_namesake = |function: &&Function| {
                function.is_public && names::same(&function.signature.name, &problem.name)
            };
            let namesakes: Vec<_> = outline.functions().filter(is_namesake).collect();
            one_of(
                if namesakes.is_empty() { outline.likely_entries() } else { namesakes },
                settings,
                inputs,
            )
        }
    }
}

fn one_of(
    mut functions: Vec<&Function>,
    settings: &Settings,
    inputs: &[&Input],
) -> Result<Shape, NoEntry> {
    let is_one_name = functions
        .windows(2)
        .all(|pair| names::same(&pair[0].signature.name, &pair[1].signature.name));
    if is_one_name {
        let declared = settings.signature.as_ref().map(|signature| signature.params.len());
        let arity = declared.or(inputs.first().map(|input| input.len()));
        prefer(&mut functions, |function| function.is_public);
        prefer(&mut functions, |function| Some(function.signature.params.len()) == arity);
    }
    match functions.as_slice() {
        [only] => Ok(Shape::Function(only.signature.clone())),
        [] => Err(NoEntry::Missing(format!(
            "there is no function of `{SOLUTION}` to call; paste the whole submission, as LeetCode shows it"
        ))),
        tied => {
            let remedy = if is_one_name {
                "rename all but one"
            } else {
                "name it with \"function\" in problem.json, or make the others private"
            };
            Err(NoEntry::Refused(format!(
                "the entry could be any of {}; {remedy}",
                names::list(tied.iter().map(|function| &function.signature.name))
            )))
        }
    }
}

/// Keeps the preferred items, if there are any.
fn prefer<T>(items: &mut Vec<&T>, is_preferred: impl Fn(&T) -> bool) {
    if items.iter().any(|item| is_preferred(item)) {
        items.retain(|item| is_preferred(item));
    }
}

/// The class with just the methods that `inputs` call. Its helpers may take any types at all.
fn class(outline: &TypeOutline, inputs: &[&Input]) -> Result<Shape, NoEntry> {
    let mut constructors: Vec<&Vec<Param>> = outline.constructors.iter().collect();
    let mut methods: Vec<Signature> = Vec::new();
    for (input, calls) in
        inputs.iter().enumerate().filter_map(|(index, input)| Some((index, Calls::of(input)?)))
    {
        let arity =
            |call: usize| calls.arguments.get(call).and_then(Value::as_list).map(<[Value]>::len);
        prefer(&mut constructors, |params| Some(params.len()) == arity(0));
        for (call, name) in calls
            .names
            .iter()
            .enumerate()
            .skip(1)
            .filter_map(|(call, name)| Some((call, name.as_str()?)))
        {
            if names::same(name, &outline.name)
                || methods.iter().any(|method| names::same(&method.name, name))
            {
                continue;
            }
            let mut named: Vec<_> = outline
                .functions
                .iter()
                .filter(|function| names::same(&function.signature.name, name))
                .collect();
            prefer(&mut named, |function| function.is_public);
            prefer(&mut named, |function| Some(function.signature.params.len()) == arity(call));
            let Some(method) = named.first() else {
                let known = names::suggest(
                    name,
                    outline.functions.iter().map(|function| function.signature.name.as_str()),
                );
                return Err(NoEntry::MissingMethod {
                    input,
                    call,
                    message: format!("`{}` has no method `{name}`; {known}", outline.name),
                });
            };
            methods.push(method.signature.clone());
        }
    }
    // The order decides the driver's text, and so whether a cached build still serves.
    methods.sort_by(|one, other| one.name.cmp(&other.name));
    let params = constructors.first().map_or(Vec::new(), |params| params.to_vec());
    Ok(Shape::Class(Class { name: outline.name.clone(), params, methods }))
}

/// Holds an entry's types against the problem's, and against what a case can hold.
pub fn check_types(shape: &Shape, outline: &Outline, settings: &Settings) -> Result<(), NoEntry> {
    if let (Shape::Function(found), Some(declared)) = (shape, &settings.signature)
        && !agrees(found, declared, outline.has_rust_passing)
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

fn agrees(found: &Signature, declared: &Signature, has_rust_passing: bool) -> bool {
    let is_passable = |(found, declared): (&Param, &Param)| {
        found.passing == declared.passing
            || (found.passing, declared.passing) == (Passing::Shared, Passing::Mutable)
    };
    found.params.len() == declared.params.len()
        && found
            .types()
            .zip(declared.types())
            .all(|(found, declared)| found == declared || *found == Type::Any)
        && (!has_rust_passing || found.params.iter().zip(&declared.params).all(is_passable))
}

fn check_supported<'a>(
    name: &str,
    mut types: impl Iterator<Item = &'a Type>,
) -> Result<(), NoEntry> {
    types.find(|kind| !kind.is_supported()).map_or(Ok(()), |kind| {
        Err(NoEntry::Refused(format!(
            "`{name}` uses the type `{kind}`, which a case cannot hold; use numbers, booleans, characters, strings, lists, trees and vectors of them, or give the problem an `adapter`"
        )))
    })
}

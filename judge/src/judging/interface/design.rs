//! A design problem's calls.

use super::{Argument, Task};
use crate::judging::method_finder::MethodFinder;
use crate::model::fit::{Misfit, fit};
use crate::model::wire::{self, Token};
use crate::model::{Class, Param, Type, Value, names, nodes};
use crate::problem::{Calls, Input};

pub fn bind(class: &Class, input: &Input) -> Result<Task, Misfit> {
    let calls = calls_of(class, input)?;
    let mut request = Vec::new();
    wire::write_token(&mut request, Token::Int(calls.names.len() as i128));
    let (mut results, mut all_arguments) = (Vec::new(), Vec::new());
    let mut methods = MethodFinder::new(class);
    for (call, (name, written)) in calls.names.iter().zip(calls.arguments).enumerate() {
        let (params, returns) = if call == 0 {
            (&class.params, &Type::Unit)
        } else {
            let index = name.as_str().and_then(|name| methods.index(name.as_bytes()));
            let index = index.ok_or_else(|| no_such_method(class, name).inside(call).inside(0))?;
            wire::write_token(&mut request, Token::Int(index as i128));
            (&class.methods[index].params, &class.methods[index].returns)
        };
        let fitted =
            fit_arguments(name, written, params).map_err(|it| it.inside(call).inside(1))?;
        for (argument, param) in fitted.iter().zip(params) {
            nodes::write(&mut request, argument, &param.kind);
        }
        all_arguments.push(Value::List(fitted));
        results.push(returns.clone());
    }
    let list = |name: &str, items| Argument {
        name: name.into(),
        key: name.into(),
        kind: Type::Any,
        value: Value::List(items),
    };
    let arguments = vec![list("calls", calls.names.to_vec()), list("arguments", all_arguments)];
    Ok(Task {
        is_timed: true,
        arguments: arguments.into(),
        answer_type: Type::Results(results),
        request: request.into(),
    })
}

/// The input's two lists, which must be equally long and start with the constructor.
fn calls_of<'a>(class: &Class, input: &'a Input) -> Result<Calls<'a>, Misfit> {
    let name = &class.name;
    let Some(calls) = Calls::of(input) else {
        let example = format!("[[\"{name}\", \"get\"], [[], [1]]]");
        let reason = format!("a design problem's input is two lists, as in {example}");
        return Err(Misfit::at(&[], reason));
    };
    if calls.names.len() != calls.arguments.len() {
        let reason = format!(
            "there are {} but {}; give each call its own list",
            names::count(calls.names.len(), "call"),
            names::count(calls.arguments.len(), "argument list")
        );
        return Err(Misfit::at(&[], reason));
    }
    let first = calls.names.first().and_then(Value::as_str);
    if !first.is_some_and(|first| names::same(first, name)) {
        let reason = format!("the first call must be the constructor, \"{name}\"");
        return Err(Misfit::at(&[0, 0], reason));
    }
    Ok(calls)
}

fn no_such_method(class: &Class, name: &Value) -> Misfit {
    let (class, found) = (&class.name, name.abridged(40));
    Misfit::at(&[], format!("wanted the name of a method of `{class}`, found {found}"))
}

/// The arguments of one call, to the method `name`.
fn fit_arguments(name: &Value, written: &Value, params: &[Param]) -> Result<Vec<Value>, Misfit> {
    let Some(arguments) = Calls::arguments_for(written, params.len()) else {
        let (wanted, found) = (names::count(params.len(), "argument"), written.abridged(40));
        return Err(Misfit::at(&[], format!("{name} wants a list of {wanted}, found {found}")));
    };
    let mut fitted = Vec::with_capacity(params.len());
    for (index, (param, argument)) in params.iter().zip(arguments).enumerate() {
        let argument = fit(argument, &param.kind).map_err(|Misfit { path, reason }| {
            Misfit { path, reason: format!("`{}` of {name}: {reason}", param.name) }.inside(index)
        })?;
        fitted.push(argument.into_owned());
    }
    Ok(fitted)
}

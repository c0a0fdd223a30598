//! A design problem's calls.

use super::{Argument, Task};
use crate::model::fit::{Misfit, fit};
use crate::model::wire::{self, Token};
use crate::model::{Class, Type, Value, names, nodes};
use crate::problem::Calls;
use crate::problem::Input;

pub fn bind(class: &Class, input: &Input) -> Result<Task, Misfit> {
    let misfit = |path: &[usize], reason: String| Misfit { path: path.to_vec(), reason };
    let calls = Calls::of(input).ok_or_else(|| {
        misfit(
            &[],
            format!(
                "a design problem's input is two lists, as in [[\"{}\", \"get\"], [[], [1]]]",
                class.name
            ),
        )
    })?;
    if calls.names.len() != calls.arguments.len() {
        return Err(misfit(
            &[],
            format!(
                "there are {} but {}; give each call its own list",
                names::count(calls.names.len(), "call"),
                names::count(calls.arguments.len(), "argument list")
            ),
        ));
    }
    if !calls
        .names
        .first()
        .and_then(Value::as_str)
        .is_some_and(|first| names::same(first, &class.name))
    {
        return Err(misfit(
            &[0, 0],
            format!("the first call must be the constructor, \"{}\"", class.name),
        ));
    }
    let mut request = Vec::new();
    wire::write_token(&mut request, Token::List(calls.names.len()));
    let (mut results, mut all_arguments) = (Vec::new(), Vec::new());
    for (call, (name, arguments)) in calls.names.iter().zip(calls.arguments).enumerate() {
        let (params, returns) = if call == 0 {
            (&class.params, &Type::Unit)
        } else {
            let index = class.methods.iter().position(|method| {
                name.as_str().is_some_and(|name| names::same(name, &method.name))
            });
            let index = index.ok_or_else(|| {
                misfit(
                    &[0, call],
                    format!(
                        "wanted the name of a method of `{}`, found {}",
                        class.name,
                        name.abridged(40)
                    ),
                )
            })?;
            wire::write_token(&mut request, Token::Int(index as i128));
            (&class.methods[index].params, &class.methods[index].returns)
        };
        let arguments = Calls::arguments_for(arguments, params.len());
        let arguments = arguments.ok_or_else(|| {
            misfit(
                &[1, call],
                format!(
                    "{name} wants a list of {}, found {}",
                    names::count(params.len(), "argument"),
                    calls.arguments[call].abridged(40)
                ),
            )
        })?;
        let mut fitted = Vec::with_capacity(params.len());
        for (index, (param, argument)) in params.iter().zip(arguments).enumerate() {
            let argument = fit(argument, &param.kind).map_err(|inner| {
                misfit(
                    &[&[1, call, index], &inner.path[..]].concat(),
                    format!("`{}` of {name}: {}", param.name, inner.reason),
                )
            })?;
            nodes::write(&mut request, &argument, &param.kind);
            fitted.push(argument.into_owned());
        }
        all_arguments.push(Value::List(fitted));
        results.push(returns.clone());
    }
    let arguments = vec![
        Argument {
            name: "calls".into(),
            kind: Type::Any,
            value: Value::List(calls.names.to_vec()),
        },
        Argument { name: "arguments".into(), kind: Type::Any, value: Value::List(all_arguments) },
    ];
    Ok(Task {
        arguments: arguments.into(),
        answer_type: Type::Results(results),
        request: request.into(),
    })
}

impl Task {
    /// The method, or the class, that a design problem's call names.
    pub fn call_name(&self, index: usize) -> Option<&str> {
        self.arguments.first()?.value.at(&[index])?.as_str()
    }

    /// A design problem's call as code, such as `put(1, 2)`.
    pub fn call(&self, index: usize) -> Option<String> {
        let (Type::Results(_), [_, arguments]) = (&self.answer_type, &*self.arguments) else {
            return None;
        };
        let arguments: Vec<String> = arguments
            .value
            .at(&[index])?
            .as_list()?
            .iter()
            .map(|argument| argument.abridged(40))
            .collect();
        Some(format!("{}({})", self.call_name(index)?, arguments.join(", ")))
    }
}

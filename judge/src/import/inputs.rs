//! The names and types of a problem's inputs, as far as examples and the statement show them.

use crate::constraints::{Input, Inputs, Method};
use crate::model::{Type, Value, names};
use crate::problem::{Calls, EntryName, Settings};
use crate::statement::{Sample, Statement};

/// With this many strings of one character in an array, and no other, it is an array of characters.
const EVIDENT_CHARACTERS: usize = 3;

pub fn guessed(settings: &Settings, statement: &Statement, samples: &[Sample]) -> Inputs {
    if let Some(EntryName::Class(class)) = &settings.entry {
        return of_class(class, statement, samples);
    }
    let inputs = settings.params.iter().flatten().enumerate().map(|(position, name)| {
        let values = samples.iter().filter_map(|sample| sample.values.get(position));
        input(name, values.collect(), statement)
    });
    Inputs { values: inputs.collect(), methods: None }
}

fn of_class(class: &str, statement: &Statement, samples: &[Sample]) -> Inputs {
    let mut calls: Vec<(&str, &Value)> = Vec::new();
    for sample in samples {
        if let [called, arguments] = &sample.values[..]
            && let Some(Calls { names, arguments }) = Calls::of_lists(called, arguments)
        {
            calls.extend(names.iter().filter_map(Value::as_str).zip(arguments));
        }
    }
    let params = |method: &str| {
        let named = statement.params_of(method).unwrap_or_default();
        let inputs = named.iter().enumerate().map(|(position, name)| {
            let own = calls.iter().filter(|(called, _)| names::same(called, method));
            input(
                name,
                own.filter_map(|(_, arguments)| arguments.at(&[position])).collect(),
                statement,
            )
        });
        inputs.collect()
    };
    let mut methods: Vec<Method> = Vec::new();
    for (name, _) in calls.iter().filter(|(name, _)| *name != class) {
        if !methods.iter().any(|method| method.name == *name) {
            methods.push(Method { name: (*name).to_owned(), params: params(name) });
        }
    }
    Inputs { values: params(class), methods: Some(methods) }
}

fn input(name: &str, values: Vec<&Value>, statement: &Statement) -> Input {
    let kind = match (type_of(&values, 0), statement.nodes_named(name)) {
        (Type::Vec(item), Some(nodes)) if item.depth() == 0 => nodes,
        (Type::Vec(_), Some(nodes)) => Type::vec(nodes),
        (kind, _) => kind,
    };
    Input { name: name.to_owned(), kind }
}

fn type_of(values: &[&Value], depth: usize) -> Type {
    let present = || values.iter().filter(|value| ***value != Value::Null);
    let all = |is_kind: fn(&Value) -> bool| {
        present().next().is_some() && present().all(|value| is_kind(value))
    };
    let is_character = |value: &Value| value.as_str().is_some_and(|text| text.chars().count() == 1);
    if all(|value| value.as_list().is_some()) {
        let items: Vec<&Value> = present().filter_map(|value| value.as_list()).flatten().collect();
        Type::vec(type_of(&items, depth + 1))
    } else if all(|value| matches!(value, Value::Int(_))) {
        Type::I32
    } else if all(|value| matches!(value, Value::Int(_) | Value::Float(_))) {
        Type::F64
    } else if depth > 0 && values.len() >= EVIDENT_CHARACTERS && all(is_character) {
        Type::Char
    } else if all(|value| value.as_str().is_some()) {
        Type::Str
    } else if all(|value| matches!(value, Value::Bool(_))) {
        Type::Bool
    } else {
        Type::Any
    }
}

//! Which numbers of an answer get a tolerance, and the spelling that they are compared in.
//!
//! The problem decides this. A submission that returns `f64` for an integer gains nothing by it.

use std::collections::HashSet;

use super::Task;
use crate::model::fit::shortest_f32;
use crate::model::{IntType, Type, Value, names};
use crate::problem::Calls;
use crate::problem::Problem;

const ANY_INTEGER: Type = Type::Int(IntType { signed: true, bits: 128 });
/// Stands for a function problem's one answer, among the names of methods.
const FUNCTION: &str = "";

pub struct Numbers {
    /// `None` where the problem states its types, which a task then has.
    untyped: Option<Problem>,
    /// The methods for which some stored case expects a float, since `2.0` may be stored as `2`.
    with_floats: Option<HashSet<String>>,
}

impl Numbers {
    pub fn of(problem: &Problem) -> Self {
        let is_typed = problem.settings.states_types() || !problem.settings.adapters.is_empty();
        Self { untyped: (!is_typed).then(|| problem.clone()), with_floats: None }
    }

    /// The task's answer type, with integers wherever only the submission has floats.
    pub fn compared_type(&mut self, task: &Task, expected: &Value) -> Type {
        let Type::Results(results) = &task.answer_type else {
            return self.of_result(FUNCTION, &task.answer_type, Some(expected));
        };
        let result = |(call, kind)| {
            self.of_result(task.call_name(call).unwrap_or_default(), kind, expected.at(&[call]))
        };
        Type::Results(results.iter().enumerate().map(result).collect())
    }

    fn of_result(&mut self, method: &str, kind: &Type, expected: Option<&Value>) -> Type {
        // Untyped code leaves it to the expected answer to say what is a float, and what a list.
        if let (Type::Any, Some(expected)) = (kind.innermost(), expected) {
            return Type::of_values(&[expected]);
        }
        let is_float = matches!(kind.innermost(), Type::F32 | Type::F64);
        match &self.untyped {
            Some(problem) if is_float && !expected.is_some_and(holds_float) => {
                let known = self.with_floats.get_or_insert_with(|| methods_with_floats(problem));
                match known.contains(&names::fold(method)) {
                    true => kind.clone(),
                    false => with_integers(kind),
                }
            }
            _ => kind.clone(),
        }
    }
}

fn methods_with_floats(problem: &Problem) -> HashSet<String> {
    let mut methods = HashSet::new();
    for case in problem.readable_cases().0 {
        let Some(expected) = case.expected().filter(|value| holds_float(value)) else {
            continue;
        };
        methods.insert(FUNCTION.to_owned());
        let input = case.input();
        let called = Calls::of(&input).map_or(&[][..], |calls| calls.names);
        for (name, result) in called.iter().zip(expected.as_list().unwrap_or_default()) {
            methods.extend(name.as_str().filter(|_| holds_float(result)).map(names::fold));
        }
    }
    methods
}

fn holds_float(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().any(holds_float),
        _ => matches!(value, Value::Float(_)),
    }
}

fn with_integers(kind: &Type) -> Type {
    if let Type::Vec(item) = kind { Type::vec(with_integers(item)) } else { ANY_INTEGER }
}

/// Spells an answer's numbers as `kind` has them, wherever that changes no value.
pub fn respell(answer: &mut Value, kind: &Type) {
    match (kind, &mut *answer) {
        (Type::Int(_), Value::Float(float)) if (*float as i128) as f64 == *float => {
            *answer = Value::Int(*float as i128);
        }
        (Type::F32, Value::Int(int)) => *answer = Value::Float(shortest_f32(*int as f64)),
        (Type::F64, Value::Int(int)) => *answer = Value::Float(*int as f64),
        (Type::F32, Value::Float(float)) => *float = shortest_f32(*float),
        (Type::Vec(item), _) if matches!(item.innermost(), Type::Str | Type::Char) => {}
        (Type::Vec(_) | Type::Results(_), Value::List(items)) => {
            for (index, item) in items.iter_mut().enumerate() {
                respell(item, kind.item(index));
            }
        }
        _ => {}
    }
}

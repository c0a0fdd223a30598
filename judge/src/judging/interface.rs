//! How a problem's inputs map onto a program's parameters, and its results onto an answer.

use std::sync::Arc;

use super::binding::Arguments;
use super::calls;
use crate::constraints::{Constraints, Inputs};
use crate::error::{Error, Place, Result};
use crate::model::fit::{Misfit, fit, subscripts};
use crate::model::{Shape, Signature, Type, Value, names, wire};
use crate::problem::{Case, Input, Problem};

#[derive(Clone, Debug)]
pub struct Interface {
    pub shape: Shape,
    /// The problem's names for the parameters, else the submission's.
    pub names: Vec<String>,
    pub constraints: Arc<Constraints>,
    /// Why some of a design problem's constraints are not among those. Unless the problem states
    /// its methods, they are the submission's, under its names and only as far as they are called.
    pub unapplied: Vec<Error>,
    /// The argument that is the answer, where the return value is not.
    answer_argument: Option<usize>,
    answer_is_prefix: bool,
}

/// An input that fits an interface.
#[derive(Clone, Debug)]
pub struct Task {
    /// For a design problem: the names of the calls, and their arguments.
    pub arguments: Arguments,
    pub answer_type: Type,
    /// What the worker is sent. It holds nothing of the expected answer.
    pub request: Arc<[u8]>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    pub name: String,
    pub kind: Type,
    pub value: Value,
}

impl AsRef<[u8]> for Task {
    fn as_ref(&self) -> &[u8] {
        &self.request
    }
}

impl Task {
    /// An answer that only rearranges an argument, as a rotation or a sort does, is about its order.
    pub fn may_have_free_order(&self, expected: &Value) -> bool {
        fn sorted_leaves(value: &Value) -> Vec<&Value> {
            let (mut leaves, mut pending) = (Vec::new(), vec![value]);
            while let Some(value) = pending.pop() {
                match value {
                    Value::List(items) => pending.extend(items),
                    leaf => leaves.push(leaf),
                }
            }
            leaves.sort_by(|one, other| one.order(other));
            leaves
        }
        // Grouping an argument's items adds a level, and there order is often free.
        let is_rearranged = |argument: &Argument| {
            argument.value != *expected
                && argument.kind.depth() >= self.answer_type.depth()
                && sorted_leaves(&argument.value) == sorted_leaves(expected)
        };
        !self.arguments.iter().any(is_rearranged)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.arguments.iter().map(|argument| &argument.value)
    }

    /// The input as a case file would hold it.
    pub fn input(&self) -> Input {
        let arguments = self.arguments.iter().cloned();
        match self.answer_type {
            Type::Results(_) => Input::Ordered(arguments.map(|argument| argument.value).collect()),
            _ if self.arguments.iter().any(|argument| argument.name == "_") => {
                Input::Ordered(arguments.map(|argument| argument.value).collect())
            }
            _ => Input::Named(arguments.map(|argument| (argument.name, argument.value)).collect()),
        }
    }
}

impl Interface {
    /// `shape` is the submission's. Where the problem states types, they take the place of its own.
    pub fn new(shape: Shape, problem: &Problem) -> Result<Self> {
        let mut interface = Self::unconstrained(shape, problem)?;
        let inputs = match &interface.shape {
            Shape::Class(class) => Inputs::class(class),
            Shape::Function(function) => {
                let kinds = function.params.iter().map(|param| param.kind.clone());
                Inputs::function(interface.names.iter().cloned().zip(kinds))
            }
        };
        let stated = &problem.settings.constraints;
        let (constraints, unapplied) =
            if inputs.methods.is_some() && !problem.settings.states_types() {
                stated.resolve_fitting(&inputs)
            } else {
                (stated.resolve(inputs)?, Vec::new())
            };
        (interface.constraints, interface.unapplied) = (Arc::new(constraints), unapplied);
        Ok(interface)
    }

    fn unconstrained(mut shape: Shape, problem: &Problem) -> Result<Self> {
        let settings = &problem.settings;
        if let (Shape::Function(found), Some(declared), []) =
            (&mut shape, &settings.signature, settings.adapters.as_slice())
        {
            for (found, declared) in found.params.iter_mut().zip(&declared.params) {
                found.kind = declared.kind.clone();
            }
            found.returns = declared.returns.clone();
        }
        let mut interface = Self {
            shape,
            names: Vec::new(),
            constraints: Arc::default(),
            unapplied: Vec::new(),
            answer_argument: None,
            answer_is_prefix: settings.answer_is_prefix,
        };
        let refuse = |message: String| {
            let place =
                Some(problem.file()).filter(|file| file.exists()).map(|file| Place::file(&file));
            Err(Error { place, ..Error::input(message) })
        };
        let Shape::Function(function) = &interface.shape else {
            return match settings.answer_is_prefix || settings.mutates.is_some() {
                true => refuse(
                    "`answer` and `mutates` do not apply to a design problem; remove them".into(),
                ),
                false => Ok(interface),
            };
        };
        interface.names = settings.params.clone().unwrap_or_else(|| own_names(function));
        if interface.names.len() != function.params.len() {
            return refuse(format!(
                "`params` has {}, but `{}` takes {}; make them agree",
                names::count(interface.names.len(), "name"),
                function.name,
                function.params.len()
            ));
        }
        if settings.answers_in_argument(&function.returns) {
            let index = match &settings.mutates {
                Some(name) => match [&interface.names, &own_names(function)]
                    .iter()
                    .find_map(|known| position(known, name))
                {
                    None => {
                        return refuse(format!(
                            "`mutates` names `{name}`, which is no parameter; {}",
                            names::suggest(name, interface.names.iter().map(String::as_str))
                        ));
                    }
                    index => index.filter(|&index| function.params[index].is_changeable()),
                },
                None => settings
                    .declared_answer_argument()
                    .or_else(|| function.params.iter().position(|param| param.is_changeable())),
            };
            let Some(index) = index else {
                return refuse(format!(
                    "the answer is an argument after the call, but `{}` cannot change it; take it by mutable reference, or return the answer",
                    function.name
                ));
            };
            if settings.answer_is_prefix
                && !matches!(
                    (&function.returns, &function.params[index].kind),
                    (Type::Int(_), Type::Vec(_))
                )
            {
                return refuse(format!(
                    "\"answer\": \"prefix\" needs a function that changes a vector and returns a length, which `{function}` is not"
                ));
            }
            interface.answer_argument = Some(index);
        }
        Ok(interface)
    }

    /// A misfit's path leads from the input as it is written.
    pub fn bind(&self, input: &Input) -> Result<Task, Misfit> {
        let function = match &self.shape {
            Shape::Function(function) => function,
            Shape::Class(class) => return calls::bind(class, input),
        };
        let mut request = self.start_of_request();
        let mut arguments = Vec::with_capacity(self.names.len());
        for ((param, name), (written_at, value)) in
            function.params.iter().zip(&self.names).zip(self.in_order(function, input)?)
        {
            let value = fit(value, &param.kind).map_err(|Misfit { path, reason }| {
                Misfit { reason: format!("`{name}{}`: {reason}", subscripts(&path)), path }
                    .inside(written_at)
            })?;
            wire::write_value(&mut request, &value);
            arguments.push(Argument {
                name: name.clone(),
                kind: param.kind.clone(),
                value: value.into_owned(),
            });
        }
        let answer_type = self.answer_type(function);
        Ok(Task { arguments: arguments.into(), answer_type, request: request.into() })
    }

    /// A function's request and the answer's type, if the case's bytes can be sent unchanged.
    pub(super) fn request_as_it_is(&self, case: &Case) -> Option<(Vec<u8>, Type)> {
        let Shape::Function(function) = &self.shape else { return None };
        let (mut request, outline) = (self.start_of_request(), case.outline());
        for (param, (at, _)) in function.params.iter().zip(self.in_order(function, &outline).ok()?)
        {
            let argument = &case.arguments()[at];
            request.extend_from_slice(argument.is_exactly(&param.kind).then(|| argument.bytes())?);
        }
        Some((request, self.answer_type(function)))
    }

    fn start_of_request(&self) -> Vec<u8> {
        let mut request = Vec::new();
        let wanted = self.answer_argument.map_or(Value::Null, |index| Value::Int(index as i128));
        wire::write_value(&mut request, &wanted);
        request
    }

    fn answer_type(&self, function: &Signature) -> Type {
        self.answer_argument.map_or(&function.returns, |index| &function.params[index].kind).clone()
    }

    /// The values in the parameters' order, each with its position in the input.
    fn in_order<'a>(
        &self,
        function: &Signature,
        input: &'a Input,
    ) -> Result<Vec<(usize, &'a Value)>, Misfit> {
        let misfit = |reason| Err(Misfit { path: Vec::new(), reason });
        if input.len() != self.names.len() {
            let remedy = if self.names.len() == 1 && matches!(input, Input::Ordered(_)) {
                "; an array that is the one argument needs [ ] around it"
            } else if input.len() > self.names.len() {
                "; inputs that are not the function's arguments need an `adapter`"
            } else {
                ""
            };
            return misfit(format!(
                "the input has {}, but `{}` takes {} ({}){remedy}",
                names::count(input.len(), "argument"),
                function.name,
                self.names.len(),
                self.names.join(", ")
            ));
        }
        let named = match input {
            Input::Ordered(values) => return Ok(values.iter().enumerate().collect()),
            Input::Named(named) if named.len() == 1 => return Ok(vec![(0, &named[0].1)]),
            Input::Named(named) => named,
        };
        let given: Vec<&str> = named.iter().map(|(name, _)| name.as_str()).collect();
        let arrange = |known: &[String]| {
            let positions: Vec<usize> =
                known.iter().map(|name| position(&given, name)).collect::<Option<_>>()?;
            (0..given.len())
                .all(|at| positions.contains(&at))
                .then(|| positions.into_iter().map(|at| (at, &named[at].1)).collect())
        };
        arrange(&self.names).or_else(|| arrange(&own_names(function))).map_or_else(
            || misfit(format!("the names {} do not fit the parameters {}; correct them, or list the case's names in order as \"params\" in problem.json", names::list(&given), names::list(&self.names))),
            Ok,
        )
    }

    /// The answer in what a worker sent back, or why there is none.
    pub fn answer(&self, mut values: Vec<Value>) -> Result<Value, String> {
        let expected_len = 1 + usize::from(self.answer_argument.is_some());
        match (values.len() == expected_len, values.pop(), values.pop()) {
            (true, Some(Value::List(mut items)), Some(length)) if self.answer_is_prefix => {
                match length.as_index().filter(|&length| length <= items.len()) {
                    Some(length) => {
                        items.truncate(length);
                        Ok(Value::List(items))
                    }
                    None => Err(format!(
                        "it returned the length {length}, but the array has {}",
                        names::count(items.len(), "item")
                    )),
                }
            }
            (true, Some(answer), _) => Ok(answer),
            _ => Err("its reply was damaged".into()),
        }
    }
}

fn own_names(function: &Signature) -> Vec<String> {
    function.params.iter().map(|param| param.name.trim_start_matches("r#").to_owned()).collect()
}

fn position(known: &[impl AsRef<str>], name: &str) -> Option<usize> {
    known.iter().position(|known| names::same(known.as_ref(), name))
}

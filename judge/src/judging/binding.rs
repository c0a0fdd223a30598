//! Turns cases into tasks without decoding them, wherever their bytes can be sent as they are.

use std::borrow::Cow;
use std::sync::Arc;

use super::interface::Arguments;
use super::method_finder::MethodFinder;
use super::{Interface, Task};
use crate::error::Error;
use crate::model::fit::{Misfit, fit, subscripts};
use crate::model::packed::{Packed, take_exactly};
use crate::model::wire::{self, Token};
use crate::model::{Class, Shape, Type, names};
use crate::problem::{Case, Compare, Part, Problem};

/// One slip repeated over many cases needs no more messages than this.
const MAX_MISFITS: usize = 100;

/// A task for each case, or what is wrong with every case that does not fit.
pub fn bind_all(
    interface: &Interface,
    problem: &Problem,
    cases: &[Case],
) -> Result<Vec<Task>, Vec<Error>> {
    let interface = Arc::new(interface.clone());
    let (mut tasks, mut errors) = (Vec::with_capacity(cases.len()), Vec::new());
    for case in cases {
        match bind(&interface, case).and_then(|task| check_expected(problem, case, task)) {
            Ok(task) => tasks.push(Task { is_timed: problem.settings.is_timed(&case.id), ..task }),
            Err(_) if errors.len() == MAX_MISFITS => break,
            Err(error) => errors.push(error),
        }
    }
    if errors.is_empty() { Ok(tasks) } else { Err(errors) }
}

/// The task of each case that fits, with the case's index.
pub fn bind_fitting(interface: &Interface, cases: &[Case]) -> impl Iterator<Item = (usize, Task)> {
    let interface = Arc::new(interface.clone());
    cases.iter().enumerate().filter_map(move |(at, case)| Some((at, bind(&interface, case).ok()?)))
}

fn bind(interface: &Arc<Interface>, case: &Case) -> Result<Task, Error> {
    let (request, answer_type) = match as_it_is(interface, case) {
        Some((request, answer_type)) => (request.into(), answer_type),
        None => match interface.bind(&case.input()) {
            Ok(task) => (task.request, task.answer_type),
            Err(misfit) => return Err(case.error(Part::Input(&misfit.path), misfit.reason)),
        },
    };
    let (interface, case) = (Arc::clone(interface), case.clone());
    let arguments = Arguments::deferred(move || {
        interface.bind(&case.input()).expect("the case was found to fit").arguments
    });
    Ok(Task { arguments, answer_type, request, is_timed: true })
}

/// The request that [`Interface::bind`] would write, and the answer's type.
fn as_it_is(interface: &Interface, case: &Case) -> Option<(Vec<u8>, Type)> {
    match &interface.shape {
        Shape::Function(_) => interface.request_as_it_is(case),
        Shape::Class(class) => match (case.names(), case.arguments()) {
            (None, [names, arguments]) => calls_as_they_are(class, names, arguments),
            _ => None,
        },
    }
}

fn calls_as_they_are(class: &Class, names: &Packed, arguments: &Packed) -> Option<(Vec<u8>, Type)> {
    let (mut names, mut arguments) = (names.bytes(), arguments.bytes());
    let count = wire::read_token(&mut names)?;
    let Token::List(calls @ 1..) = count else { return None };
    if wire::read_token(&mut arguments)? != count {
        return None;
    }
    let (mut request, mut results) =
        (Vec::with_capacity(arguments.len()), Vec::with_capacity(calls));
    wire::write_token(&mut request, Token::Int(calls as i128));
    let mut methods = MethodFinder::new(class);
    for call in 0..calls {
        let Token::Text(name) = wire::read_token(&mut names)? else { return None };
        let (params, returns) = if call == 0 {
            let is_constructor = names::same(str::from_utf8(name).ok()?, &class.name);
            is_constructor.then_some((&class.params, &Type::Unit))?
        } else {
            let index = methods.index(name)?;
            wire::write_token(&mut request, Token::Int(index as i128));
            (&class.methods[index].params, &class.methods[index].returns)
        };
        if wire::read_token(&mut arguments)? != Token::List(params.len()) {
            return None;
        }
        let start = arguments;
        if !params.iter().all(|param| take_exactly(&mut arguments, &param.kind)) {
            return None;
        }
        request.extend_from_slice(&start[..start.len() - arguments.len()]);
        results.push(returns.clone());
    }
    Some((request, Type::Results(results)))
}

fn check_expected(problem: &Problem, case: &Case, task: Task) -> Result<Task, Error> {
    // Without a signature, an expected answer of another type may be the submission's fault.
    // But whatever a design's methods return, there is one result per call.
    let kind = match &task.answer_type {
        _ if problem.settings.compare == Compare::Checker || case.is_generated() => None,
        Type::Results(results) => Some(Cow::Owned(Type::Results(vec![Type::Any; results.len()]))),
        kind => problem.settings.shape.as_ref().map(|_| Cow::Borrowed(kind)),
    };
    if let (Some(expected), Some(kind)) = (case.packed_expected(), kind)
        && !expected.is_exactly(&kind)
        && let Err(Misfit { path, reason }) = fit(&expected.value(), &kind)
    {
        let message = format!("`expected{}`: {reason}", subscripts(&path));
        return Err(case.error(Part::Expected(&path), message));
    }
    Ok(task)
}

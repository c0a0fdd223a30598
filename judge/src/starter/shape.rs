//! What a starter declares, where no snippet in its language says.

use crate::build::BuildContext;
use crate::error::{Error, Result};
use crate::language;
use crate::model::{Cancel, Class, Param, Passing, Shape, Signature, Type, names, spelling};
use crate::problem::{Case, Problem, Settings};
use crate::submission::{self, Matching};

/// What a starter declares.
pub struct Declared {
    pub shape: Shape,
    /// Its types come from hints, which tell no integer's width and no character from a string.
    pub is_hinted: bool,
}

impl Declared {
    /// Whether a hint is missing that no example makes up for.
    pub fn has_open_type(&self) -> bool {
        self.is_hinted && self.shape.types().any(|kind| *kind.innermost() == Type::Any)
    }
}

/// The problem's signature, else as much of its reference as its cases call, else what a snippet's
/// hints gave.
pub fn of_problem(problem: &Problem, cases: &[Case]) -> Result<Declared> {
    let settings = &problem.settings;
    let spelled = |shape: &Shape, is_hinted| {
        let mut shape = shape.clone();
        if let (Shape::Function(function), Some(name)) = (&mut shape, &settings.spelling.function) {
            function.name.clone_from(name);
        }
        Declared { shape, is_hinted }
    };
    if let Some(shape) = &settings.shape {
        return Ok(spelled(shape, false));
    }
    let hinted = settings.spelling.shape.as_ref().filter(|shape| shape.types().all(is_known));
    of_reference(problem, cases)?.or(hinted.map(|shape| spelled(shape, true))).ok_or_else(|| {
        Error::input(format!(
            "the signature of `{}` is not known; save the code that LeetCode shows for it, and \
             name that file with --snippet",
            problem.name
        ))
    })
}

fn of_reference(problem: &Problem, cases: &[Case]) -> Result<Option<Declared>> {
    let Some(path) = problem.settings.solutions.first() else { return Ok(None) };
    let reference = language::open(path, &BuildContext::open(Cancel::default())?)?;
    let samples: Vec<_> = cases.iter().map(Case::sample).collect();
    let inputs: Vec<_> = samples.iter().collect();
    let shape = submission::entry(reference.outline(), problem, &inputs).ok();
    let Some(shape) = shape.filter(|shape| shape.types().all(is_known)) else { return Ok(None) };
    let matching = reference.outline().matching;
    let shape = match matching {
        Matching::Strict => shape,
        _ => as_stated(&shape, &problem.settings, false),
    };
    Ok(Some(Declared { shape, is_hinted: matching == Matching::Hinted }))
}

pub(super) fn is_known(kind: &Type) -> bool {
    kind.is_supported() && *kind.innermost() != Type::Any
}

/// The entry as `problem.json` states it, where `&mut` means that the answer is there. `is_prefix`
/// is for examples that show this before the problem says it.
pub(super) fn as_stated(shape: &Shape, settings: &Settings, is_prefix: bool) -> Shape {
    match shape {
        Shape::Function(function) => {
            let holds_answer = |param: &Param| match &settings.mutates {
                Some(name) => names::same(&param.name, name),
                // Hints leave every argument changeable, even a number.
                None => param.is_changeable() && matches!(param.kind, Type::Vec(_) | Type::Node(_)),
            };
            let params = || function.params.iter();
            let changed = (params().position(holds_answer))
                .or_else(|| params().position(Param::is_changeable))
                .filter(|_| is_prefix || settings.answers_in_argument(&function.returns));
            Shape::Function(with_changed(function, changed))
        }
        Shape::Class(class) => Shape::Class(Class {
            params: with_changed(&class.constructor(), None).params,
            methods: class.methods.iter().map(|method| with_changed(method, None)).collect(),
            ..class.clone()
        }),
    }
}

fn with_changed(function: &Signature, changed: Option<usize>) -> Signature {
    let name = spelling::identifier(&function.name);
    let mut function = Signature { name, has_receiver: false, ..function.clone() };
    for (index, param) in function.params.iter_mut().enumerate() {
        param.name = spelling::identifier(&param.name);
        param.passing = Passing::Owned;
        // A node with several owners is changed through any of them.
        if Some(index) == changed && !param.is_changeable() {
            param.passing = Passing::Mutable;
        }
    }
    function
}

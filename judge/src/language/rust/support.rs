//! Builds a problem's own Rust programs, its checker among them.

use std::path::Path;

use super::aliases::Aliases;
use super::file::File;
use super::functions::{read_function, signature, with_values};
use super::rustc::Unit;
use super::{Rust, driver};
use crate::build::{BuildContext, Built, Profile, Program};
use crate::error::{Error, Result};
use crate::language::{Language, Submission, check_supported, missing_function, of_path};
use crate::model::structure::Structure;
use crate::model::{Shape, Signature, Type, spelling, structures_among};

const CHECK: &str = "check";
const IMPORTS: &str = "pub use judge_runtime::library::*;";

pub struct Checker {
    pub program: Program,
    /// The types of the arguments, then of the answer, then of the expected answer if it takes that.
    pub types: Vec<Type>,
    pub takes_expected: bool,
}

/// How to build a file, and what was `found` out about it.
pub(super) struct HelperBuild<T> {
    pub driver: String,
    pub is_optimised: bool,
    pub signature: Signature,
    /// The types that a case must be able to hold.
    pub types: Vec<Type>,
    pub found: T,
}

impl<T> HelperBuild<T> {
    pub fn unit(&self, file: &File) -> Unit {
        let prelude = driver::prelude(IMPORTS, &structures_among(&self.types));
        let unit = file.unit(&(prelude + &self.driver), Profile::Standard);
        Unit { is_optimised: self.is_optimised, ..unit }
    }
}

/// Gives `None` for a checker that is written as a submission is, and not as a free Rust function.
pub fn build_checker(
    context: &BuildContext,
    path: &Path,
    node: Option<&'static Structure>,
) -> Result<Option<Checker>> {
    if path.is_dir() || of_path(path).is_some_and(|it| it.name() != Rust.facts().name) {
        return Ok(None);
    }
    let (file, plan) = File::open_and_find(path, |file| {
        read_function(file, CHECK, |syntax, aliases| plan_checker(syntax, aliases, node))
    })?;
    if plan.is_none() && file.outline().functions().any(|it| it.signature.name == CHECK) {
        return Ok(None);
    }
    let wanted = "pub fn check(<the arguments>, answer: T) -> Result<(), String>";
    let (program, (check, takes_expected)) = build(context, &file, CHECK, wanted, plan)?;
    let types = check.params.into_iter().map(|param| param.kind).collect();
    Ok(Some(Checker { program, types, takes_expected }))
}

/// What it finds is the signature, and whether that ends with the expected answer.
fn plan_checker(
    syntax: &syn::Signature,
    aliases: &Aliases,
    node: Option<&'static Structure>,
) -> HelperBuild<(Signature, bool)> {
    let mut check = signature(syntax, aliases);
    let optional = match syntax.inputs.last() {
        Some(syn::FnArg::Typed(last)) => Some(aliases.expand(&last.ty))
            .filter(|last| last.name == "Option")
            .and_then(|mut last| last.arguments.pop()),
        _ => None,
    };
    // A list or a tree is an `Option` too, but then the whole type is one that a case can hold.
    let expected = check
        .params
        .last_mut()
        .filter(|last| matches!(last.kind, Type::Unsupported(_)))
        .zip(optional);
    let takes_expected =
        expected.map(|(last, inner)| last.kind = with_values(spelling::kind(&inner))).is_some();
    node.into_iter().for_each(|variety| check.specify(variety));
    check.returns = Type::Unit;
    HelperBuild {
        driver: driver::for_checker(&check, takes_expected),
        is_optimised: true,
        signature: check.clone(),
        types: check.types().cloned().collect(),
        found: (check, takes_expected),
    }
}

/// Builds a file around its function `name`. There is no `plan` if it lacks that, or is not Rust.
pub(super) fn build<T>(
    context: &BuildContext,
    file: &File,
    name: &str,
    wanted: &str,
    plan: Option<HelperBuild<T>>,
) -> Result<(Program, T)> {
    let path = file.path();
    let built = || -> Built<_> {
        let Some(plan) = plan else {
            file.check_with(context, IMPORTS)?;
            return Err(missing_function(name, wanted, path).into());
        };
        check_supported(name, plan.types.iter(), path)?;
        let unit = plan.unit(file);
        Ok((file.build_unit(context, unit, Shape::Function(plan.signature))?, plan.found))
    };
    built().map_err(|failure| {
        failure.into_error(|diagnostics| {
            Error::input(format!("this does not compile as `{wanted}`:\n{diagnostics}"))
                .in_file(path)
        })
    })
}

//! A problem's own Rust files: what they share, and its checker and its adapter.

use std::path::Path;

use super::aliases::Aliases;
use super::driver::{self, ADAPTER_FILE};
use super::file::File;
use super::file::reads_files;
pub use super::inputs::{Role, build_cases, build_generator, build_validator};
use super::lexer::SYNTAX;
use super::rustc::Unit;
use super::syntax;
use crate::build::{BuildContext, Built, Profile, Program};
use crate::error::{Error, Place, Result};
use crate::language::source::Source;
use crate::language::{Order, check_supported};
use crate::model::spelling;
use crate::model::structure::Structure;
use crate::model::{Shape, Signature, Type, structures_among};

const IMPORTS: &str = "pub use judge_runtime::library::*;";

pub struct Checker {
    pub program: Program,
    /// The types of the arguments, then of the answer, then of the expected answer if it takes that.
    pub types: Vec<Type>,
    pub takes_expected: bool,
}

/// How to build a file, and what was `found` out about it.
pub(super) struct Plan<T> {
    pub driver: String,
    pub is_optimised: bool,
    pub signature: Signature,
    /// Those that a case must be able to hold.
    pub types: Vec<Type>,
    pub found: T,
}

pub fn build_checker(
    context: &BuildContext,
    path: &Path,
    node: Option<&'static Structure>,
) -> Result<Checker> {
    let wanted = "pub fn check(<the arguments>, answer: T) -> Result<(), String>";
    let (program, (check, takes_expected)) =
        build(context, path, "check", wanted, |_, syntax, aliases| {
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
            let takes_expected = expected
                .map(|(last, inner)| last.kind = with_values(spelling::kind(&inner)))
                .is_some();
            node.into_iter().for_each(|variety| check.specify(variety));
            check.returns = Type::Unit;
            Plan {
                driver: driver::for_checker(&check, takes_expected),
                is_optimised: true,
                signature: check.clone(),
                types: check.types().cloned().collect(),
                found: (check, takes_expected),
            }
        })?;
    Ok(Checker {
        program,
        types: check.params.into_iter().map(|param| param.kind).collect(),
        takes_expected,
    })
}

/// Appends to `unit` the driver that `order` needs, and gives what its requests call.
pub fn add_driver(unit: &mut Unit, order: Order) -> Built<Shape> {
    let Some(path) = order.adapter else {
        unit.driver += &driver::for_entry(order.entry);
        return Ok(order.entry.served());
    };
    let source = Source::read(path, SYNTAX)?;
    let wanted = "pub fn adapt(<a case's arguments>) -> T";
    let adapt =
        read_function(&source, "adapt", wanted, |_, syntax, aliases| signature(syntax, aliases))?;
    check_supported(&adapt.name, adapt.types(), path)?;
    unit.driver += &driver::for_adapter(&adapt);
    unit.modules.push((ADAPTER_FILE, format!("{}\nuse super::*;\n", source.text)));
    if reads_files(&source) {
        unit.key = unit.key.clone().never_reused();
    }
    unit.names = unit.names.clone().with(ADAPTER_FILE, path);
    Ok(Shape::Function(adapt))
}

/// Builds a file around its function `name`, as `plan` says.
pub(super) fn build<T: Send>(
    context: &BuildContext,
    path: &Path,
    name: &str,
    wanted: &str,
    plan: impl FnOnce(&syn::File, &syn::Signature, &Aliases) -> Plan<T> + Send,
) -> Result<(Program, T)> {
    let file = File::open(path)?;
    let built = || -> Built<_> {
        let plan = read_function(&file.source, name, wanted, plan)
            .or_else(|error| file.check_with(context, IMPORTS).and(Err(error.into())))?;
        check_supported(name, plan.types.iter(), path)?;
        let prelude = driver::prelude(IMPORTS, &structures_among(&plan.types));
        let unit = file.unit(&(prelude + &plan.driver), Profile::Standard);
        let unit = Unit { is_optimised: plan.is_optimised, ..unit };
        Ok((file.build_unit(context, unit, Shape::Function(plan.signature))?, plan.found))
    };
    built().map_err(|failure| {
        failure.into_error(|diagnostics| {
            Error::input(format!("this does not compile as `{wanted}`:\n{diagnostics}"))
                .in_file(path)
        })
    })
}

fn read_function<T: Send>(
    source: &Source,
    name: &str,
    wanted: &str,
    read: impl FnOnce(&syn::File, &syn::Signature, &Aliases) -> T + Send,
) -> Result<T> {
    syntax::parse(&source.text, |file| {
        Some(read(file, syntax::free_functions(file, name).next()?, &Aliases::of(&file.items)))
    })
    .map_err(|unparsed| {
        Error::input(format!("this is not valid Rust: {}", unparsed.message))
            .at(Place::line(&source.path, unparsed.line))
    })?
    .ok_or_else(|| {
        Error::input(format!("the function `{name}` is missing; add `{wanted}`"))
            .in_file(&source.path)
    })
}

pub(super) fn signature(syntax: &syn::Signature, aliases: &Aliases) -> Signature {
    let mut signature = aliases.signature(syntax);
    for kind in
        signature.params.iter_mut().map(|param| &mut param.kind).chain([&mut signature.returns])
    {
        *kind = with_values(kind.clone());
    }
    signature
}

/// In these files `Value` and `Tree` are the library's. In a submission they would be the user's own.
pub(super) fn with_values(kind: Type) -> Type {
    match kind {
        Type::Vec(item) => Type::vec(with_values(*item)),
        _ if is_named(&kind, "Value") || is_named(&kind, "Tree") => Type::Any,
        other => other,
    }
}

/// Whether this is the library's type of that name.
pub(super) fn is_named(kind: &Type, name: &str) -> bool {
    matches!(kind, Type::Unsupported(path) if path.rsplit("::").next() == Some(name))
}

//! A problem's files that make and check inputs. One file may play several roles, and one worker
//! then serves them all.

use std::path::Path;

use super::aliases::Aliases;
use super::file::File;
use super::support::{self, HelperBuild};
use super::{driver, functions, syntax};
use crate::build::{BuildContext, Program};
use crate::error::Result;
use crate::model::spelling::{self, Spelled};
use crate::model::wire::{self, Token};
use crate::model::{Signature, Type};

/// The library's type that stands for both arguments of a design case.
const CALLS: &str = "Calls";

/// Calls `generate`, and writes its result as `cases` writes its own.
const GENERATION_BY_LIBRARY: &str = "judge_runtime::generate(call, |random, call| {
Put::<Driver>::put(&judge_runtime::library::Arguments::into_values(super::generate(random)), call);
});";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generate,
    Cases,
    Validate,
}

impl Role {
    pub(super) fn function(self) -> &'static str {
        match self {
            Self::Generate => "generate",
            Self::Cases => "cases",
            Self::Validate => "validate",
        }
    }

    fn wanted(self) -> &'static str {
        match self {
            Self::Generate => "pub fn generate(random: &mut Random) -> (<the arguments>)",
            Self::Cases => "pub fn cases(cases: &mut Cases)",
            Self::Validate => "pub fn validate(<the arguments>) -> Result<(), String>",
        }
    }

    /// What a request for this role starts with. One that names no role is for `generate`.
    fn tag(self) -> Option<&'static str> {
        (self != Self::Generate).then(|| self.function())
    }

    pub fn request(self) -> Vec<u8> {
        let mut request = Vec::new();
        if let Some(tag) = self.tag() {
            wire::write_token(&mut request, Token::Text(tag.as_bytes()));
        }
        request
    }
}

pub fn build_generator(context: &BuildContext, path: &Path) -> Result<Program> {
    Ok(build(context, path, Role::Generate)?.0)
}

pub fn build_cases(context: &BuildContext, path: &Path) -> Result<Program> {
    Ok(build(context, path, Role::Cases)?.0)
}

/// Also gives the types of the arguments that it takes.
pub fn build_validator(context: &BuildContext, path: &Path) -> Result<(Program, Vec<Type>)> {
    build(context, path, Role::Validate)
}

fn build(context: &BuildContext, path: &Path, role: Role) -> Result<(Program, Vec<Type>)> {
    let (file, plan) = open(path, role)?;
    support::build(context, &file, role.function(), role.wanted(), plan)
}

/// The file, and how to build it if it has the role's function.
pub(super) fn open(path: &Path, role: Role) -> Result<(File, Option<HelperBuild<Vec<Type>>>)> {
    File::open_and_find(path, |file| {
        functions::read_function(file, role.function(), |_, aliases| plan(role, file, aliases))
    })
}

fn plan(role: Role, file: &syn::File, aliases: &Aliases) -> HelperBuild<Vec<Type>> {
    let (mut bodies, mut types) = (Vec::new(), Vec::new());
    let (mut validated, mut generated) = (Vec::new(), Vec::new());
    for other in [Role::Cases, Role::Validate, Role::Generate] {
        let Some(function) = syntax::free_functions(file, other.function()).next() else {
            continue;
        };
        let part = match other {
            Role::Cases => cases(function, aliases),
            Role::Validate => validate(function, aliases),
            Role::Generate => generate(function, aliases),
        };
        // A helper may have a role's name by chance.
        if other == role || (part.is_usual && part.types.iter().all(Type::is_supported)) {
            match other {
                Role::Validate => validated.clone_from(&part.types),
                Role::Generate => generated.clone_from(&part.types),
                Role::Cases => {}
            }
            types.extend(part.types);
            bodies.push((other, part.body));
        }
    }
    let named: Vec<_> = bodies.iter().map(|(role, body)| (role.tag(), body.as_str())).collect();
    HelperBuild {
        driver: driver::for_roles(&named, &types),
        // Many closures take long to optimise, and their work is mostly the library's.
        is_optimised: !bodies.iter().any(|(role, _)| *role == Role::Cases),
        signature: Signature::new(role.function(), Vec::new(), Type::Results(generated)),
        types,
        found: validated,
    }
}

/// What one function adds to the driver.
struct RoleCode {
    body: String,
    /// The types of a case's arguments.
    types: Vec<Type>,
    /// Its signature is the one that its role asks for.
    is_usual: bool,
}

fn takes_only(function: &syn::Signature, aliases: &Aliases, library_type: &str) -> bool {
    matches!(&aliases.signature(function).params[..], [only] if functions::is_named(&only.kind, library_type))
}

fn cases(function: &syn::Signature, aliases: &Aliases) -> RoleCode {
    RoleCode {
        body: "judge_runtime::serve_cases(call, super::cases);".into(),
        types: Vec::new(),
        is_usual: takes_only(function, aliases, "Cases"),
    }
}

fn validate(function: &syn::Signature, aliases: &Aliases) -> RoleCode {
    let signature = functions::signature(function, aliases);
    let is_finding = |it: Spelled| {
        it.name == "Result" && it.arguments.get(1).is_some_and(|error| error.name == "String")
    };
    RoleCode {
        body: driver::finding(&signature, false),
        types: case_types(signature.params.into_iter().map(|param| param.kind).collect()),
        is_usual: returned(function, aliases).is_some_and(is_finding),
    }
}

fn generate(function: &syn::Signature, aliases: &Aliases) -> RoleCode {
    let (parts, is_tuple) = match returned(function, aliases) {
        None => (Vec::new(), true),
        Some(tuple) if tuple.name == Spelled::TUPLE => (tuple.arguments, true),
        Some(single) => (vec![single], false),
    };
    let mut types =
        case_types(parts.iter().map(spelling::kind).map(functions::with_values).collect());
    let mut body = driver::generation(parts.len(), is_tuple, types.len());
    if types.iter().any(is_only_for_the_library) {
        (body, types) = (GENERATION_BY_LIBRARY.into(), vec![Type::Any; types.len()]);
    }
    RoleCode { body, types, is_usual: takes_only(function, aliases, "Random") }
}

/// An array or an `Option`, which a generated case may hold and a submission may not take.
fn is_only_for_the_library(kind: &Type) -> bool {
    matches!(kind.innermost(), Type::Unsupported(name) if name.starts_with('[') || name.starts_with("Option<"))
}

fn returned<'a>(function: &'a syn::Signature, aliases: &Aliases<'a>) -> Option<Spelled<'a>> {
    let syn::ReturnType::Type(_, returned) = &function.output else { return None };
    Some(aliases.expand(returned))
}

fn case_types(types: Vec<Type>) -> Vec<Type> {
    match &types[..] {
        [only] if functions::is_named(only, CALLS) => vec![Type::vec(Type::Str), Type::Any],
        _ => types,
    }
}

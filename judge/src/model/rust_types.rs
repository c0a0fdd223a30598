//! Signatures in Rust's notation, which problems use as well as Rust submissions.

use std::collections::HashMap;

use quote::ToTokens;

use super::{IntType, Param, Passing, Signature, Type};

/// A file's `type` items, by name.
pub type Aliases<'a> = HashMap<String, &'a syn::Type>;

/// Ends a walk through aliases that refer to one another.
const MAX_DEPTH: usize = 64;

/// Reads a problem's `signature`, with or without `pub` and an empty body.
pub fn parse_signature(text: &str) -> Result<Signature, String> {
    // `syn` recurses on nesting, and no real signature comes near this.
    if text.len() > 2000 || text.matches(['<', '(', '[', '{', '&', '*', '!', '-', '|']).count() > 60
    {
        return Err("it is too long".into());
    }
    let text = text.trim().trim_start_matches("pub ").trim_end_matches(['{', '}', ';', ' ']);
    let syntax = syn::parse_str(text).map_err(|error| error.to_string())?;
    Ok(signature(&syntax, &Aliases::new()))
}

pub fn signature(syntax: &syn::Signature, aliases: &Aliases) -> Signature {
    let typed = syntax.inputs.iter().filter_map(|input| match input {
        syn::FnArg::Typed(typed) => Some(typed),
        syn::FnArg::Receiver(_) => None,
    });
    Signature {
        name: syntax.ident.to_string(),
        has_receiver: syntax.receiver().is_some(),
        params: typed.map(|typed| param(typed, aliases)).collect(),
        returns: match &syntax.output {
            syn::ReturnType::Default => Type::Unit,
            syn::ReturnType::Type(_, returned) => kind(returned, aliases, 0),
        },
    }
}

fn param(syntax: &syn::PatType, aliases: &Aliases) -> Param {
    Param {
        name: match &*syntax.pat {
            syn::Pat::Ident(pattern) => pattern.ident.to_string(),
            _ => "_".into(),
        },
        kind: kind(&syntax.ty, aliases, 0),
        passing: match resolve(&syntax.ty, aliases) {
            syn::Type::Reference(reference) if reference.mutability.is_some() => Passing::Mutable,
            syn::Type::Reference(_) => Passing::Shared,
            _ => Passing::Owned,
        },
    }
}

/// The type that `syntax` spells, whatever references lead to it.
pub fn kind_of(syntax: &syn::Type, aliases: &Aliases) -> Type {
    kind(syntax, aliases, 0)
}

fn kind(syntax: &syn::Type, aliases: &Aliases, depth: usize) -> Type {
    let inner = |syntax| kind(syntax, aliases, depth + 1);
    let wraps = |wrappers: &[&str], node: &str| {
        let inside =
            wrappers.iter().try_fold(syntax, |outer, wrapper| argument_of(outer, wrapper, aliases));
        inside
            .and_then(|inside| last_segment(resolve(inside, aliases)))
            .is_some_and(|segment| segment.ident == node)
    };
    let known = match resolve(syntax, aliases) {
        _ if depth == MAX_DEPTH => None,
        syn::Type::Reference(reference) => Some(inner(&reference.elem)),
        syn::Type::Slice(slice) => Some(Type::vec(inner(&slice.elem))),
        syn::Type::Tuple(tuple) if tuple.elems.is_empty() => Some(Type::Unit),
        _ if wraps(&["Option", "Box"], "ListNode") => Some(Type::List),
        _ if wraps(&["Option", "Rc", "RefCell"], "TreeNode") => Some(Type::Tree),
        resolved => match argument_of(resolved, "Vec", aliases) {
            Some(item) => Some(Type::vec(inner(item))),
            None => last_segment(resolved).and_then(|segment| scalar(&segment.ident.to_string())),
        },
    };
    known.unwrap_or_else(|| Type::Unsupported(spelling(syntax)))
}

fn scalar(name: &str) -> Option<Type> {
    Some(match name {
        "bool" => Type::Bool,
        "f32" => Type::F32,
        "f64" => Type::F64,
        "char" => Type::Char,
        "String" | "str" => Type::Str,
        _ => {
            let bits = match name.strip_prefix(['i', 'u'])? {
                "size" => usize::BITS,
                bits @ ("8" | "16" | "32" | "64" | "128") => bits.parse().ok()?,
                _ => return None,
            };
            Type::Int(IntType { signed: name.starts_with('i'), bits })
        }
    })
}

/// `T`, where `syntax` is `wrapper<T>`.
pub fn argument_of<'a>(
    syntax: &'a syn::Type,
    wrapper: &str,
    aliases: &Aliases<'a>,
) -> Option<&'a syn::Type> {
    let segment =
        last_segment(resolve(syntax, aliases)).filter(|segment| segment.ident == wrapper)?;
    let syn::PathArguments::AngleBracketed(arguments) = &segment.arguments else { return None };
    match arguments.args.first()? {
        syn::GenericArgument::Type(argument) => Some(argument),
        _ => None,
    }
}

/// Looks through aliases and parentheses.
fn resolve<'a>(mut syntax: &'a syn::Type, aliases: &Aliases<'a>) -> &'a syn::Type {
    for _ in 0..MAX_DEPTH {
        syntax = match (
            syntax,
            last_segment(syntax).and_then(|segment| aliases.get(&segment.ident.to_string())),
        ) {
            (syn::Type::Paren(inner), _) => &inner.elem,
            (_, Some(aliased)) => aliased,
            _ => break,
        };
    }
    syntax
}

pub fn last_segment(syntax: &syn::Type) -> Option<&syn::PathSegment> {
    if let syn::Type::Path(path) = syntax { path.path.segments.last() } else { None }
}

fn spelling(syntax: &syn::Type) -> String {
    let spaced = syntax.to_token_stream().to_string();
    [(" <", "<"), ("< ", "<"), (" >", ">"), (" ,", ","), (" ;", ";"), (" :: ", "::"), ("& ", "&")]
        .iter()
        .fold(spaced, |text, (loose, tight)| text.replace(loose, tight))
}

//! Signatures in Rust's notation, which problems use as well as Rust submissions.

use quote::ToTokens;

use super::rust_aliases::{Aliases, Expanded};
use super::{IntType, Param, Passing, Signature, Type};

/// Reads a problem's `signature`, with or without `pub` and an empty body.
pub fn parse_signature(text: &str) -> Result<Signature, String> {
    // `syn` recurses on nesting, and no real signature comes near this.
    if text.len() > 2000 || text.matches(['<', '(', '[', '{', '&', '*', '!', '-', '|']).count() > 60
    {
        return Err("it is too long".into());
    }
    let text = text.trim().trim_start_matches("pub ").trim_end_matches(['{', '}', ';', ' ']);
    let syntax = syn::parse_str(text).map_err(|error| error.to_string())?;
    Ok(signature(&syntax, &Aliases::default()))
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
            syn::ReturnType::Type(_, returned) => kind(&aliases.expand(returned)),
        },
    }
}

fn param(syntax: &syn::PatType, aliases: &Aliases) -> Param {
    let expanded = aliases.expand(&syntax.ty);
    Param {
        name: match &*syntax.pat {
            syn::Pat::Ident(pattern) => pattern.ident.to_string(),
            _ => "_".into(),
        },
        kind: kind(&expanded),
        passing: match expanded.name.as_str() {
            Expanded::MUTABLE => Passing::Mutable,
            Expanded::SHARED => Passing::Shared,
            _ => Passing::Owned,
        },
    }
}

/// The type that is spelled, whatever references lead to it.
pub fn kind(expanded: &Expanded) -> Type {
    let wraps = |names: &[&str]| {
        let layers = std::iter::successors(Some(expanded), |outer| outer.arguments.first());
        layers.map(|layer| layer.name.as_str()).eq(names.iter().copied())
    };
    let known = match (expanded.name.as_str(), expanded.arguments.as_slice()) {
        (Expanded::SHARED | Expanded::MUTABLE, [inner]) => Some(kind(inner)),
        ("Vec" | Expanded::SLICE, [item]) => Some(Type::vec(kind(item))),
        (Expanded::TUPLE, []) => Some(Type::Unit),
        _ if wraps(&["Option", "Box", "ListNode"]) => Some(Type::List),
        _ if wraps(&["Option", "Rc", "RefCell", "TreeNode"]) => Some(Type::Tree),
        (name, _) => scalar(name),
    };
    known.unwrap_or_else(|| Type::Unsupported(spelling(expanded.syntax)))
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

fn spelling(syntax: &syn::Type) -> String {
    let spaced = syntax.to_token_stream().to_string();
    [(" <", "<"), ("< ", "<"), (" >", ">"), (" ,", ","), (" ;", ";"), (" :: ", "::"), ("& ", "&")]
        .iter()
        .fold(spaced, |text, (loose, tight)| text.replace(loose, tight))
}

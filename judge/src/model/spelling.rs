//! Types and signatures as `problem.json` spells them, which is Rust's notation.

use quote::ToTokens;

use super::{IntType, Param, Passing, Signature, Type, names, structure};

/// A type as it is written: the last part of its path, and its type arguments.
#[derive(Clone)]
pub struct Spelled<'a> {
    pub name: String,
    pub arguments: Vec<Spelled<'a>>,
    pub syntax: &'a syn::Type,
}

impl Spelled<'_> {
    pub const SHARED: &'static str = "&";
    pub const MUTABLE: &'static str = "&mut";
    pub const SLICE: &'static str = "[]";
    pub const TUPLE: &'static str = "()";

    pub fn size(&self) -> usize {
        1 + self.arguments.iter().map(Self::size).sum::<usize>()
    }
}

/// Reads a problem's `signature`, with or without `pub` and an empty body.
pub fn parse_signature(text: &str) -> Result<Signature, String> {
    // `syn` recurses on nesting, and no real signature comes near this.
    if text.len() > 2000 || text.matches(['<', '(', '[', '{', '&', '*', '!', '-', '|']).count() > 60
    {
        return Err("it is too long".into());
    }
    let text = text.trim().trim_start_matches("pub ").trim_end_matches(['{', '}', ';', ' ']);
    let syntax = syn::parse_str(text).map_err(|error| error.to_string())?;
    Ok(signature(&syntax, &literally))
}

/// A name from any language, as a signature has it.
pub fn identifier(name: &str) -> String {
    match names::snake_case(name) {
        name if syn::parse_str::<syn::Ident>(&name).is_ok() => name,
        keyword => format!("{keyword}_"),
    }
}

fn literally(syntax: &syn::Type) -> Spelled<'_> {
    let (name, inner) = parts(syntax);
    Spelled { name, arguments: inner.into_iter().map(literally).collect(), syntax }
}

/// Sees through whatever aliases a type is written with.
type Expand<'a, 'f> = &'f dyn Fn(&'a syn::Type) -> Spelled<'a>;

pub fn signature<'a>(syntax: &'a syn::Signature, expand: Expand<'a, '_>) -> Signature {
    let typed = syntax.inputs.iter().filter_map(|input| match input {
        syn::FnArg::Typed(typed) => Some(typed),
        syn::FnArg::Receiver(_) => None,
    });
    Signature {
        name: syntax.ident.to_string(),
        has_receiver: syntax.receiver().is_some(),
        params: typed.map(|typed| param(typed, expand)).collect(),
        returns: match &syntax.output {
            syn::ReturnType::Default => Type::Unit,
            syn::ReturnType::Type(_, returned) => kind(&expand(returned)),
        },
    }
}

fn param<'a>(syntax: &'a syn::PatType, expand: Expand<'a, '_>) -> Param {
    let expanded = expand(&syntax.ty);
    Param {
        name: match &*syntax.pat {
            syn::Pat::Ident(pattern) => pattern.ident.to_string(),
            _ => "_".into(),
        },
        kind: kind(&expanded),
        passing: match expanded.name.as_str() {
            Spelled::MUTABLE => Passing::Mutable,
            Spelled::SHARED => Passing::Shared,
            _ => Passing::Owned,
        },
    }
}

/// The type that is spelled, whatever references lead to it.
pub fn kind(expanded: &Spelled) -> Type {
    let known = match (expanded.name.as_str(), expanded.arguments.as_slice()) {
        (Spelled::SHARED | Spelled::MUTABLE, [inner]) => Some(kind(inner)),
        ("Vec" | Spelled::SLICE, [item]) => Some(Type::vec(kind(item))),
        (Spelled::TUPLE, []) => Some(Type::Unit),
        (name, _) => scalar(name).or_else(|| node(expanded)),
    };
    known.unwrap_or_else(|| Type::Unsupported(spelling(expanded.syntax)))
}

/// The structure that is spelled with just these layers, such as `Option<Box<ListNode>>`.
fn node(expanded: &Spelled) -> Option<Type> {
    let layers = std::iter::successors(Some(expanded), |outer| outer.arguments.first());
    let layers: Vec<&str> = layers.map(|layer| layer.name.as_str()).collect();
    let written = layers.join("<") + &">".repeat(layers.len() - 1);
    let mut kinds = [&structure::UNDECIDED].iter().chain(structure::ALL).map(|it| Type::Node(it));
    kinds.find(|kind| kind.to_string() == written)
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

/// A type's name and the types directly inside it. The name is empty for a form that no case can hold.
pub fn parts(syntax: &syn::Type) -> (String, Vec<&syn::Type>) {
    let (name, inner) = match syntax {
        syn::Type::Paren(inner) => return parts(&inner.elem),
        syn::Type::Reference(to) if to.mutability.is_some() => (Spelled::MUTABLE, vec![&*to.elem]),
        syn::Type::Reference(to) => (Spelled::SHARED, vec![&*to.elem]),
        syn::Type::Slice(of) => (Spelled::SLICE, vec![&*of.elem]),
        syn::Type::Tuple(of) => (Spelled::TUPLE, of.elems.iter().collect()),
        syn::Type::Path(path) => {
            return path.path.segments.last().map(segment_parts).unwrap_or_default();
        }
        _ => ("", Vec::new()),
    };
    (name.into(), inner)
}

fn segment_parts(segment: &syn::PathSegment) -> (String, Vec<&syn::Type>) {
    let syn::PathArguments::AngleBracketed(arguments) = &segment.arguments else {
        return (segment.ident.to_string(), Vec::new());
    };
    let types = arguments.args.iter().filter_map(|argument| match argument {
        syn::GenericArgument::Type(inner) => Some(inner),
        _ => None,
    });
    (segment.ident.to_string(), types.collect())
}

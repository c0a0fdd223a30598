//! A file to start from, which compiles as it is and can be pasted back into LeetCode.

use std::path::Path;

use super::lexer::SYNTAX;
use super::{outline, structures};
use crate::error::Result;
use crate::language::source::Source;
use crate::language::tokens;
use crate::model::{IntType, Param, Passing, Shape, Signature, Type, names};
use crate::submission::{Outline, SOLUTION};
use crate::text::Span;

const BODY: &str = "{\n        throw logic_error(\"not yet implemented\");\n    }";

/// The bare signatures of `shape`, and a note of what the judge and `adapter` provide.
pub fn of_shape(shape: &Shape, adapter: Option<&Path>) -> Result<String> {
    let mut notes: String = shape.structures().into_iter().map(structures::note).collect();
    if let Some(adapter) = adapter {
        let offered = outline::read(&Source::read(adapter, SYNTAX)?.text).free_functions;
        let hidden_api = offered.iter().filter(|function| function.name != "adapt");
        notes.extend(hidden_api.map(|function| format!("// Provided: {};\n", heading(function))));
    }
    let (class, headings) = match shape {
        Shape::Function(function) => (SOLUTION, vec![heading(function)]),
        Shape::Class(class) => {
            let constructor = format!("{}({})", class.name, parameters(&class.params));
            let methods = class.methods.iter().map(heading);
            (class.name.as_str(), [constructor].into_iter().chain(methods).collect())
        }
    };
    let members: Vec<_> =
        headings.iter().map(|heading| format!("    {heading} {BODY}\n")).collect();
    let gap = if notes.is_empty() { "" } else { "\n" };
    Ok(format!("{notes}{gap}class {class} {{\npublic:\n{}}};\n", members.join("\n")))
}

/// Whether a snippet is C++, all of whose snippets have a `public:` section.
pub fn is_snippet(snippet: &str) -> bool {
    SYNTAX.spans(snippet).any(|(span, _, part)| span == Span::Code && part.contains("public:"))
}

/// LeetCode's snippet with a `throw` in its empty bodies, and its outline.
pub fn of_snippet(snippet: &str) -> (String, Outline) {
    (tokens::with_bodies(snippet, SYNTAX, BODY), outline::read(snippet).outline)
}

pub fn heading(function: &Signature) -> String {
    let (name, params) = (names::camel_case(&function.name), parameters(&function.params));
    format!("{} {name}({params})", spelling(&function.returns))
}

/// LeetCode passes every vector by reference.
fn parameters(params: &[Param]) -> String {
    let parameter = |param: &Param| {
        let is_reference = match param.kind {
            Type::Vec(_) => true,
            Type::Node(_) => false,
            _ => param.passing == Passing::Mutable,
        };
        let mark = if is_reference { "&" } else { "" };
        format!("{}{mark} {}", spelling(&param.kind), names::camel_case(&param.name))
    };
    params.iter().map(parameter).collect::<Vec<_>>().join(", ")
}

fn spelling(kind: &Type) -> String {
    String::from(match kind {
        Type::Unit => "void",
        Type::Bool => "bool",
        Type::Int(IntType { signed: true, bits: 32 }) => "int",
        Type::Int(IntType { signed: true, bits: 64 }) => "long long",
        Type::Int(IntType { signed, bits }) => {
            return format!("{}int{bits}_t", if *signed { "" } else { "u" });
        }
        Type::F32 => "float",
        Type::F64 => "double",
        Type::Char => "char",
        Type::Str => "string",
        Type::Vec(item) => return format!("vector<{}>", spelling(item)),
        Type::Node(structure) => return structures::spelling(structure),
        Type::Results(_) | Type::Any => "auto",
        Type::Unsupported(spelling) => spelling,
    })
}

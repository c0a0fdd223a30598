//! A file to start from, which compiles as it is and can be pasted back into LeetCode.

use std::path::Path;

use super::lexer::SYNTAX;
use super::outline::{self, Overload};
use super::plan::ADAPT;
use super::{structures, types};
use crate::error::Result;
use crate::language::source::Source;
use crate::language::tokens;
use crate::model::{Param, Shape, Signature, Type, Usage, names};
use crate::submission::{Outline, SOLUTION};

const BODY: &str =
    "{\n        throw new UnsupportedOperationException(\"not yet implemented\");\n    }";
/// Those that a parameter of another language may be named after.
const KEYWORDS: [&str; 12] = [
    "case", "char", "class", "default", "double", "final", "float", "int", "long", "new",
    "package", "short",
];

/// The bare signatures of `shape`, and a note of what the judge and `adapter` provide.
pub fn of_shape(shape: &Shape, adapter: Option<&Path>) -> Result<String> {
    let mut notes: String = shape.structures().into_iter().map(structures::note).collect();
    let mut inherits = String::new();
    let adapter = adapter.map(|path| Source::read(path, SYNTAX)).transpose()?;
    for class in adapter.iter().flat_map(|source| outline::read(&source.text).classes) {
        let is_offered = |it: &&Overload| {
            !it.is_constructor && !it.is_private && it.function.signature.name != ADAPT
        };
        let api: String = class
            .overloads
            .iter()
            .filter(is_offered)
            .map(|it| format!("{}; ", it.heading))
            .collect();
        if api.is_empty() {
            continue;
        }
        notes += &format!("// Provided: class {} {{ {api}}}\n", class.name);
        // A hidden API that is not passed is inherited.
        let own = Type::Unsupported(class.name.clone());
        if inherits.is_empty() && shape.types().all(|kind| *kind.innermost() != own) {
            inherits = format!(" extends {}", class.name);
        }
    }
    let (class, headings) = match shape {
        Shape::Function(function) => (SOLUTION, vec![heading(function)]),
        Shape::Class(class) => {
            let constructor = format!("{}({})", class.name, parameters(&class.params));
            let is_implicit = matches!(class.usage, Usage::RoundTrip { .. });
            let constructor = (!is_implicit).then_some(constructor).into_iter();
            (class.name.as_str(), constructor.chain(class.methods.iter().map(heading)).collect())
        }
    };
    let members: Vec<_> = headings.iter().map(|it| format!("    public {it} {BODY}\n")).collect();
    let gap = if notes.is_empty() { "" } else { "\n" };
    Ok(format!("{notes}{gap}class {class}{inherits} {{\n{}}}\n", members.join("\n")))
}

/// Whether a snippet is Java, all of whose snippets have a `public` method.
pub fn is_snippet(snippet: &str) -> bool {
    overloads(snippet).any(|it| it.function.is_public && tokens::is_word(&it.heading))
}

/// LeetCode's snippet with a `throw` in its empty bodies, and its outline.
pub fn of_snippet(snippet: &str) -> (String, Outline) {
    (tokens::with_bodies(snippet, SYNTAX, BODY), outline::read(snippet).outline)
}

/// The headings of a snippet whose types a starter would spell differently.
pub fn declarations(snippet: &str) -> Option<String> {
    let differs = |own: &Overload| {
        let Signature { name, params, returns, .. } = &own.function.signature;
        let params = params.iter().map(|it| format!("{} {}", types::spelling(&it.kind), it.name));
        let call = format!("{name}({})", params.collect::<Vec<_>>().join(", "));
        own.heading != call && own.heading != format!("{} {call}", types::spelling(returns))
    };
    let headings: Vec<_> = overloads(snippet).filter(differs).map(|it| it.heading).collect();
    (!headings.is_empty()).then(|| headings.join("; "))
}

/// Puts each of the declarations in the place of the heading that has its name.
pub fn respell(mut starter: String, declarations: &str) -> Result<String, String> {
    for declaration in declarations.split(';').map(str::trim).filter(|it| !it.is_empty()) {
        let before = declaration.split('(').next().unwrap_or_default();
        let name = before.split_whitespace().last().unwrap_or_default();
        let own = overloads(&starter).find(|it| names::same(&it.function.signature.name, name));
        let own = own.ok_or_else(|| {
            format!(
                "`{declaration}` declares none of the problem's functions; correct or remove it"
            )
        })?;
        starter.replace_range(own.place, declaration.trim_start_matches("public "));
    }
    Ok(starter)
}

fn overloads(text: &str) -> impl Iterator<Item = Overload> + use<> {
    outline::read(text).classes.into_iter().flat_map(|class| class.overloads)
}

pub fn heading(function: &Signature) -> String {
    let (name, params) = (names::camel_case(&function.name), parameters(&function.params));
    format!("{} {name}({params})", types::spelling(&function.returns))
}

fn parameters(params: &[Param]) -> String {
    let parameter = |param: &Param| {
        let name = names::camel_case(&param.name);
        let mark = if KEYWORDS.contains(&name.as_str()) { "_" } else { "" };
        format!("{} {name}{mark}", types::spelling(&param.kind))
    };
    params.iter().map(parameter).collect::<Vec<_>>().join(", ")
}

//! A file to start from, which compiles as it is and can be pasted back into LeetCode.

use std::ops::Range;
use std::path::Path;

use super::lexer::SYNTAX;
use super::{outline, structures, syntax};
use crate::error::{Error, Place, Result};
use crate::language::source::Source;
use crate::model::structure::Ownership;
use crate::model::{Param, Shape, Signature, Type, names};
use crate::submission::{Outline, SOLUTION};
use crate::text::Span;

const BODY: &str = "{\n        todo!()\n    }";
const SHARING_IMPORTS: &str = "use std::cell::RefCell;\nuse std::rc::Rc;\n";

/// The bare signatures of `shape`, and a note of what the judge and `adapter` provide.
pub fn of_shape(shape: &Shape, adapter: Option<&Path>) -> Result<String> {
    let used = shape.structures();
    let hidden_api = adapter.map(hidden_api).transpose()?.unwrap_or_default();
    let notes = used.iter().copied().map(structures::note).collect::<String>() + &hidden_api;
    let shares = used.iter().filter_map(|it| it.ownership()).any(|it| it != Ownership::Unique);
    let code = match shape {
        Shape::Function(function) => {
            let heading = heading(function, function.has_receiver.then_some("&self"));
            format!("impl {SOLUTION} {{\n    pub {heading} {BODY}\n}}\n")
        }
        Shape::Class(class) => {
            let constructor = format!("fn new({}) -> Self", parameters(None, &class.params));
            let methods = class.methods.iter().map(|method| heading(method, Some("&mut self")));
            let functions: Vec<String> = [constructor]
                .into_iter()
                .chain(methods)
                .map(|heading| format!("    {heading} {BODY}\n"))
                .collect();
            format!("struct {0} {{}}\n\nimpl {0} {{\n{1}}}\n", class.name, functions.join("\n"))
        }
    };
    let mut parts = vec![notes, if shares { SHARING_IMPORTS.into() } else { String::new() }, code];
    parts.retain(|part| !part.is_empty());
    Ok(parts.join("\n"))
}

/// LeetCode's snippet with `todo!()` in its empty bodies, and its outline.
pub fn of_snippet(snippet: &str, origin: &Path) -> Result<(String, Outline)> {
    // A design snippet ends in a doc comment, which is an error with no item after it.
    let plain = |(span, _, part): (Span, usize, &str)| match part.strip_prefix("/**") {
        Some(rest) if span == Span::Comment && rest != "/" => format!("/*{rest}"),
        _ => part.to_owned(),
    };
    let mut text: String = SYNTAX.spans(snippet).map(plain).collect();
    let (outline, bodies) =
        syntax::parse(&text, |file| (outline::of_file(file), empty_bodies(file))).map_err(
            |unparsed| {
                let cause = unparsed.message;
                Error::input(format!(
                    "this is not valid Rust: {cause}; copy the whole snippet again"
                ))
                .at(Place::line(origin, unparsed.line))
            },
        )?;
    for body in bodies.into_iter().rev() {
        let comments = text[body.start + 1..body.end - 1].trim_end().to_owned();
        text.replace_range(body, &format!("{{{comments}{}", &BODY[1..]));
    }
    Ok((text, outline))
}

fn empty_bodies(file: &syn::File) -> Vec<Range<usize>> {
    let members = file.items.iter().flat_map(|item| match item {
        syn::Item::Impl(block) => block.items.as_slice(),
        _ => &[],
    });
    let empty_body = |member: &syn::ImplItem| match member {
        syn::ImplItem::Fn(function) if function.block.stmts.is_empty() => {
            Some(function.block.brace_token.span.join().byte_range())
        }
        _ => None,
    };
    members.filter_map(empty_body).collect()
}

/// A comment line for each public method that the adapter gives `Solution`.
fn hidden_api(adapter: &Path) -> Result<String> {
    let outline =
        syntax::parse(&Source::read(adapter, SYNTAX)?.text, outline::of_file).unwrap_or_default();
    let offered = outline.functions().filter(|function| function.is_public);
    Ok(offered
        .map(|function| format!("// Provided on {SOLUTION}: {}\n", function.signature))
        .collect())
}

fn heading(function: &Signature, receiver: Option<&str>) -> String {
    let (name, params) =
        (names::snake_case(&function.name), parameters(receiver, &function.params));
    match &function.returns {
        Type::Unit => format!("fn {name}({params})"),
        returns => format!("fn {name}({params}) -> {returns}"),
    }
}

fn parameters(receiver: Option<&str>, params: &[Param]) -> String {
    let all = receiver.map(str::to_owned).into_iter().chain(params.iter().map(Param::to_string));
    all.collect::<Vec<_>>().join(", ")
}

//! Writes the code that goes after a submission and calls it.
//!
//! The submission's macros are in force there, so it is a few lines that name the entry; the rest
//! is in `runtime/cpp`, which comes before them.

use super::outline::Overload;
use crate::model::{Param, Shape, Signature};
use crate::submission::SOLUTION;

/// The name that diagnostics give to the driver.
pub const DRIVER_FILE: &str = "<the judge's call>";

pub fn for_entry(entry: &Shape, overloads: &[Overload]) -> String {
    match entry {
        Shape::Function(function) => {
            let method = method(0, SOLUTION, function, overloads);
            program(&format!("Function_<class {SOLUTION}, {method}>"), &caller(0, &function.name))
        }
        Shape::Class(class) => {
            let constructor = spelled(&class.name, &class.name, &class.params, overloads);
            let mut parts = vec![format!("class {}", class.name), constructor];
            let mut callers = String::new();
            for (index, function) in class.methods.iter().enumerate() {
                callers += &caller(index, &function.name);
                parts.push(method(index, &class.name, function, overloads));
            }
            program(&format!("Class_<{}>", parts.join(",\n")), &callers)
        }
    }
}

/// A driver for an adapter's `template <class Solution> T adapt(...)`.
pub fn for_adapter(adapt: &Signature, entry: &Shape) -> String {
    let owner = if let Shape::Class(class) = entry { &class.name } else { SOLUTION };
    let params = format!("judge_::first_<{}>(&::adapt<{owner}>)", adapt.params.len());
    let function =
        format!("Function_<judge_::Nothing_, judge_::Method_<judge_0, decltype({params})>>");
    program(&function, &calling(0, &format!("::adapt<{owner}>")))
}

/// The compiler deduces the parameters, unless overloading keeps it from taking an address.
fn method(index: usize, class: &str, function: &Signature, all: &[Overload]) -> String {
    let Signature { name, params, .. } = function;
    let mut declarations = named(class, name, all).map(|overload| overload.declaration);
    let first = declarations.next();
    let params = if declarations.all(|other| Some(other) == first) {
        format!("decltype(judge_::first_<{}>(&{class}::{name}))", params.len())
    } else {
        spelled(class, name, params, all)
    };
    format!("judge_::Method_<judge_{index}, {params}>")
}

fn spelled(class: &str, name: &str, params: &[Param], all: &[Overload]) -> String {
    let overload = named(class, name, all).find(|overload| overload.signature.params == params);
    let spellings = overload.map(|overload| overload.spellings.join(", "));
    format!("judge_::Params_<{}>", spellings.unwrap_or_default())
}

fn named<'a>(class: &str, name: &str, all: &'a [Overload]) -> impl Iterator<Item = &'a Overload> {
    all.iter().filter(move |overload| overload.class == class && overload.signature.name == name)
}

fn caller(index: usize, method: &str) -> String {
    calling(index, &format!("judge_object.{method}"))
}

/// A call by name, which leaves default arguments and overloading to the compiler.
fn calling(index: usize, callee: &str) -> String {
    format!(
        "struct judge_{index} {{ template <class Judge_O, class... Judge_A> \
         static decltype(auto) call_(Judge_O& judge_object, Judge_A&&... judge_args) \
         {{ return {callee}(static_cast<Judge_A&&>(judge_args)...); }} }};\n"
    )
}

fn program(entry: &str, callers: &str) -> String {
    format!(
        "\n\n#line 1 \"{DRIVER_FILE}\"\n{callers}\
         using judge_entry = judge_::{entry};\n\
         extern const judge_::Description_ judge_description;\n\
         constexpr judge_::Description_ judge_description = judge_::describe_<judge_entry>();\n\
         void judge_handle(judge_::Call_* judge_call) {{ judge_::handle_<judge_entry>(judge_call); }}\n"
    )
}

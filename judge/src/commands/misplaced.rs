//! Better errors for a statement that is given as code, and for code that is given as examples.

use super::pasted::{Pasted, STANDARD_INPUT};
use crate::error::{Blame, Error, Errors};
use crate::examples::{self, Arity};
use crate::{language, os};

/// What to say of a snippet that was refused with `error`.
pub fn snippet(snippet: &Pasted, examples: Option<&Pasted>, error: Error) -> Error {
    let is_swapped = examples.is_some_and(|it| is_code(it) && !has_examples(it));
    // A statement may quote code, and code may quote examples in a comment.
    let is_statement = match (has_examples(snippet), is_code(snippet)) {
        (true, false) => true,
        (false, true) => false,
        _ => is_swapped,
    };
    let remedy = match examples {
        _ if !is_statement || error.blame != Blame::Input => return error,
        Some(code) if is_swapped => {
            format!("swap the two: --snippet {} --examples {}", argument(code), argument(snippet))
        }
        _ => format!(
            "pass it as --examples {}, and the code that LeetCode shows as --snippet FILE",
            argument(snippet)
        ),
    };
    Error::input(format!("this looks like a statement, not code; {remedy}"))
        .in_file(&snippet.origin)
}

/// What to say of examples that were refused with `errors`.
pub fn examples(pasted: &Pasted, errors: Errors) -> Errors {
    if has_examples(pasted) || !is_code(pasted) {
        return errors;
    }
    let message = format!(
        "this looks like code, not examples; `judge new` takes it as --snippet {}, and the \
         statement as --examples FILE",
        argument(pasted)
    );
    Error::input(message).in_file(&pasted.origin).into()
}

fn is_code(pasted: &Pasted) -> bool {
    language::of_snippet(&pasted.text).is_some()
}

fn has_examples(Pasted { text, origin }: &Pasted) -> bool {
    examples::plain(text).lines().any(examples::starts_example)
        || examples::read(text, origin, Arity::All).is_ok()
}

/// The text's source, as a flag takes it.
fn argument(pasted: &Pasted) -> String {
    match pasted.origin.as_os_str() == STANDARD_INPUT {
        true => "-".into(),
        false => os::quoted(&pasted.origin.to_string_lossy()).to_string(),
    }
}

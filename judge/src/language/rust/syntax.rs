//! Parses Rust with `syn`, safely for any input.

use std::ops::Range;
use std::{panic, thread};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// `syn` recurses once for each bracket or operator that it is inside. These two bounds go together.
const MAX_NESTING: usize = 10_000;
const STACK_BYTES: usize = 512 << 20;

/// Why text is not a syntax tree.
pub struct Unparsed {
    pub message: String,
    pub line: usize,
    /// The brackets or quotes do not pair up.
    pub is_unbalanced: bool,
}

/// Gives the file's syntax tree to `read`. Trees cannot leave the thread that made them.
pub fn parse<T: Send>(
    text: &str,
    read: impl FnOnce(&syn::File) -> T + Send,
) -> Result<T, Unparsed> {
    let work = || {
        let unparsed = |error: syn::Error, is_unbalanced| Unparsed {
            message: error.to_string(),
            line: error.span().start().line.max(1),
            is_unbalanced,
        };
        let tokens: TokenStream =
            text.parse().map_err(|error: proc_macro2::LexError| unparsed(error.into(), true))?;
        if is_too_deep(tokens.clone()) {
            return Err(Unparsed {
                message: format!("an expression nests more than {MAX_NESTING} deep"),
                line: 1,
                is_unbalanced: false,
            });
        }
        // LeetCode's design snippets end in a doc comment, which documents whatever is appended.
        let with_item = || syn::parse_str(&format!("{text}\nuse appended;"));
        let file = syn::parse2(tokens).or_else(|error| with_item().or(Err(error)));
        Ok(read(&file.map_err(|error| unparsed(error, false))?))
    };
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work) {
            Ok(parser) => parser.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
            Err(error) => Err(Unparsed {
                message: format!("no thread could be started to read it: {error}"),
                line: 1,
                is_unbalanced: false,
            }),
        }
    })
}

/// Counts, from above, the tokens since each enclosing statement or list item began.
fn is_too_deep(tokens: TokenStream) -> bool {
    let mut groups = vec![(tokens, 0)];
    while let Some((tokens, outside)) = groups.pop() {
        let mut depth = outside;
        for token in tokens {
            depth += 1;
            match token {
                _ if depth > MAX_NESTING => return true,
                TokenTree::Punct(punct) if matches!(punct.as_char(), ';' | ',') => depth = outside,
                TokenTree::Group(group) => {
                    groups.push((group.stream(), depth));
                    // Items, attributes and doc comments follow one another with no separator.
                    if group.delimiter() != Delimiter::Parenthesis {
                        depth = outside;
                    }
                }
                _ => {}
            }
        }
    }
    false
}

/// Where the file's own `fn main` has its name.
pub fn own_mains(file: &syn::File) -> Vec<Range<usize>> {
    free_functions(file, "main").map(|main| main.ident.span().byte_range()).collect()
}

pub fn free_functions<'a>(
    file: &'a syn::File,
    name: &'a str,
) -> impl Iterator<Item = &'a syn::Signature> {
    file.items.iter().filter_map(move |item| match item {
        syn::Item::Fn(function) if function.sig.ident == name => Some(&function.sig),
        _ => None,
    })
}

pub fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
    })
}

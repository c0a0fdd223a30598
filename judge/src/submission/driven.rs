//! Recognises a round trip or an iterator by its methods, where the problem does not say.

use super::{Outline, SOLUTION, TypeOutline};
use crate::model::{Type, Usage, names};

const ROUND_TRIPS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];
const ITERATOR: [&str; 2] = ["hasNext", "next"];

pub fn infer(outline: &Outline) -> Option<(&TypeOutline, Usage, [&'static str; 2])> {
    let has_functions = outline.functions().next().is_some();
    let mut candidates =
        outline.types.iter().rev().filter(|own| !has_functions || own.name == SOLUTION);
    candidates.find_map(|own| {
        let find = |name: &str, arity: usize| {
            let mut signatures = own.functions.iter().map(|function| &function.signature);
            signatures.find(|it| names::same(&it.name, name) && it.params.len() == arity)
        };
        for halves @ [there, back] in ROUND_TRIPS {
            let entries = outline.likely_entries();
            let are_entries = !has_functions
                || entries.iter().map(|entry| entry.signature.name.as_str()).all(|it| halves.contains(&it))
                    && entries.len() == halves.len();
            if let Some((first, _)) = find(there, 1).zip(find(back, 1)).filter(|_| are_entries) {
                // A short URL cannot hold the long one, so the object must remember it.
                let same_object = names::fold(&first.params[0].name).contains("url");
                return Some((own, Usage::RoundTrip { same_object }, halves));
            }
        }
        let is_nested = |kind: &Type| kind.structure().is_some_and(|it| it.fields.is_empty());
        let is_iterator = ITERATOR.iter().all(|name| find(name, 0).is_some())
            && own.constructors.iter().any(|params| {
                matches!(&params[..], [only] if is_nested(&only.kind) || names::same(&only.name, "nestedList"))
            });
        is_iterator.then_some((own, Usage::Iterator, ITERATOR))
    })
}

//! What a submission defines, whatever its language, and what of that a problem calls.

mod agreement;
mod choice;
mod entry;

use std::collections::HashSet;

pub use agreement::check_types;
pub use choice::{has_no_problem, problem_for_file, problems_for_crate};
pub use entry::{Calls, NoEntry, entry};

use crate::model::{Param, Signature};

/// The name of the type whose functions answer function problems.
pub const SOLUTION: &str = "Solution";

/// A submission's types and their functions. Types that only the compiler knows are `Type::Any`.
#[derive(Debug, Default)]
pub struct Outline {
    pub types: Vec<TypeOutline>,
    /// Where the source could not be parsed: every word in it, to guess the problem from.
    pub words: Vec<String>,
    /// Whether a problem's `signature` also binds how arguments are passed, as it does in Rust.
    pub has_rust_passing: bool,
}

#[derive(Clone, Debug, Default)]
pub struct TypeOutline {
    pub name: String,
    /// The parameters of each constructor.
    pub constructors: Vec<Vec<Param>>,
    pub functions: Vec<Function>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub signature: Signature,
    pub is_public: bool,
    /// The names of the functions that its body may call.
    pub calls: HashSet<String>,
}

impl Function {
    /// Recursion does not count.
    fn calls_other(&self, other: &Self) -> bool {
        self.signature.name != other.signature.name && self.calls.contains(&other.signature.name)
    }
}

impl Outline {
    /// The functions of `Solution`.
    pub fn functions(&self) -> impl Iterator<Item = &Function> + Clone {
        self.types
            .iter()
            .filter(|outline| outline.name == SOLUTION)
            .flat_map(|outline| &outline.functions)
    }

    /// The functions of `Solution` that look like its entry: the public ones that no other calls.
    pub fn likely_entries(&self) -> Vec<&Function> {
        let is_uncalled =
            |function: &&Function| !self.functions().any(|other| other.calls_other(function));
        let (public, private): (Vec<_>, Vec<_>) =
            self.functions().partition(|function| function.is_public);
        let leads_on = |function: &&Function| {
            public.is_empty() || public.iter().any(|other| function.calls_other(other))
        };
        // Then an entry that lacks its `pub`, and last those that call one another.
        let choices = [
            public.iter().copied().filter(is_uncalled).collect(),
            private.iter().copied().filter(is_uncalled).filter(leads_on).collect(),
            public.clone(),
        ];
        choices.into_iter().find(|functions| !functions.is_empty()).unwrap_or(private)
    }

    /// The types that could be a design problem's class.
    pub fn classes(&self) -> impl Iterator<Item = &TypeOutline> {
        self.types.iter().filter(|outline| !outline.constructors.is_empty())
    }
}

//! What a submission defines, whatever its language, and what of that a problem calls.

mod agreement;
mod choice;
mod choice_for_crate;
mod clues;
pub mod driven;
mod entry;
mod evidence;
mod likeness;
mod misplaced;
mod naming;
mod no_entry;
mod no_problem;
mod offered;
mod typing;

use std::collections::HashSet;

pub use agreement::check_types;
pub use choice::{has_no_problem, problem_for_file, problem_in_folder};
pub use choice_for_crate::problems_for_crate;
pub use entry::entry;
pub use misplaced::misplaced;
pub use naming::{Naming, misspellings};
pub use no_entry::NoEntry;
pub use no_problem::NoProblem;

use crate::model::variety::Variety;
use crate::model::{Param, Signature};

/// The name of the type whose functions answer function problems.
pub const SOLUTION: &str = "Solution";

/// A submission's types and their functions. Types that only the compiler knows are `Type::Any`.
#[derive(Debug, Default)]
pub struct Outline {
    pub types: Vec<TypeOutline>,
    /// The names of the functions outside any type.
    pub free_functions: Vec<String>,
    /// Where the source could not be parsed: every word in it, in order, to guess the problem from.
    pub words: Vec<String>,
    pub matching: Matching,
    pub naming: Naming,
    /// What its comments and its code say of `Node`.
    pub variety: Variety,
    /// Writes a signature for a message, where the problems' own notation is foreign to the language.
    pub spell: Option<fn(&Signature) -> String>,
}

/// How closely a language's types must follow those that a problem states.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Matching {
    /// The same types, passed in the same way.
    Strict,
    /// A number may be of a type that the language converts it to, and passing is free.
    #[default]
    Converting,
    /// A type is only a hint, which the problem's takes the place of.
    Hinted,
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
    /// Other words in its body, any of which may be a function that is passed by name.
    pub mentions: HashSet<String>,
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
        // The second choice is an entry that lacks its `pub`, and the third a cycle of calls.
        let choices = [
            public.iter().copied().filter(is_uncalled).collect(),
            private.iter().copied().filter(is_uncalled).filter(leads_on).collect(),
            public.clone(),
        ];
        let mut entries =
            choices.into_iter().find(|functions| !functions.is_empty()).unwrap_or(private);
        // A variable may share the entry's name, so a mention only breaks a tie.
        prefer(&mut entries, |function| {
            let name = &function.signature.name;
            !self
                .functions()
                .any(|other| other.signature.name != *name && other.mentions.contains(name))
        });
        entries
    }

    /// The types that could be a design problem's class.
    pub fn classes(&self) -> impl Iterator<Item = &TypeOutline> {
        self.types.iter().filter(|outline| !outline.constructors.is_empty())
    }
}

/// Keeps the preferred items, if there are any.
fn prefer<T>(items: &mut Vec<&T>, is_preferred: impl Fn(&T) -> bool) {
    if items.iter().any(|item| is_preferred(item)) {
        items.retain(|item| is_preferred(item));
    }
}

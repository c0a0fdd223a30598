//! Guesses the links of a problem that does not state them.

use super::Links;
use crate::model::structure::{NODE, TREE};
use crate::model::{Param, Signature, Type, Value};

impl Links {
    /// The ways in which inputs of these names are likely to be linked. A name may be empty.
    pub fn likely(function: &Signature, names: &[String]) -> impl Iterator<Item = Self> {
        let all = Self::ALL.into_iter().map(|(_, links)| links);
        all.filter(move |links| links.is_likely(function, names))
    }

    /// How these inputs are linked, where they are not simply the function's arguments.
    pub fn infer(function: &Signature, names: &[String], values: &[&Value]) -> Option<Self> {
        Self::likely(function, names).find(|links| {
            let inputs = links.inputs(function).unwrap_or_default();
            links.changes_inputs(function)
                && inputs.iter().zip(values).all(|(input, value)| may_hold(input, value))
        })
    }

    fn is_likely(self, function: &Signature, names: &[String]) -> bool {
        let returns = function.returns != Type::Unit;
        let type_name = Self::structure(function).map(|structure| structure.type_name);
        let is_meant = match self {
            Self::Cycle => returns && names.last().is_some_and(|it| it.is_empty() || it == "pos"),
            // A `TreeNode` leads only to its subtree, so it is never given without its root. A
            // `ListNode` is given without its head only to be deleted, which returns nothing.
            Self::Inside => {
                type_name == Some(NODE) || (!returns && type_name != Some(TREE.type_name))
            }
            Self::ByValueOrAbsent => false,
            Self::SharedTail | Self::ByValue | Self::Clone => true,
        };
        is_meant && self.inputs(function).is_some_and(|inputs| inputs.len() == names.len())
    }
}

/// Tells a node's value from a whole structure, and checks no more than that.
fn may_hold(input: &Param, value: &Value) -> bool {
    match &input.kind {
        Type::Int(_) => value.as_list().is_none(),
        Type::Vec(item) if item.is_number() => matches!(value.at(&[0]), Some(Value::Int(_))),
        _ => true,
    }
}

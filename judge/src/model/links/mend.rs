//! Makes inputs that were drawn one by one agree with one another.

use std::collections::BTreeMap;

use super::{Links, takes_nodes};
use crate::model::random::Random;
use crate::model::structure::Structure;
use crate::model::{Signature, Type, Value};

impl Links {
    /// `values` must fit [`Links::inputs`].
    pub fn mend(self, function: &Signature, values: &mut [Value], random: &mut Random) {
        let Some(structure) = Self::structure(function) else { return };
        match self {
            Self::Cycle => {
                let len = structure.values(&values[0]).len();
                values[1] = (random.index(len + 1) as i64 - 1).into();
            }
            Self::SharedTail => join_lists(structure, values, random),
            Self::ByValue | Self::ByValueOrAbsent | Self::Inside | Self::Clone => {
                name_nodes(function, structure, values, random);
            }
        }
    }
}

/// Ends the second list in a random tail of the first.
fn join_lists(structure: &Structure, values: &mut [Value], random: &mut Random) {
    let [first_shared, one, other, skip_one, skip_other] = values else { return };
    let (first, second) = (structure.values(one), structure.values(other));
    let mut skip = first.len() - random.index(first.len() + 1);
    // A first shared value of 0 means that the lists do not meet.
    if first.get(skip) == Some(&0) {
        skip = first.len();
    }
    let tail = &first[skip..];
    let own = &second[..second.len().saturating_sub(tail.len())];
    *first_shared = tail.first().copied().unwrap_or_default().into();
    *other = [own, tail].concat().into();
    *skip_one = (skip as i64).into();
    *skip_other = (own.len() as i64).into();
}

/// Gives each input that stands for a node the value of a different one.
fn name_nodes(
    function: &Signature,
    structure: &Structure,
    values: &mut [Value],
    random: &mut Random,
) {
    let mut unused = structure.values(&values[0]);
    let mut counts = BTreeMap::<i64, usize>::new();
    for &val in &unused {
        *counts.entry(val).or_default() += 1;
    }
    // The last node of a list cannot be deleted through itself.
    if structure.is_chain() && function.returns == Type::Unit {
        unused.pop();
    }
    unused.retain(|val| counts[val] == 1);
    let mut pick = |value: &mut Value| {
        if !unused.is_empty() {
            *value = unused.swap_remove(random.index(unused.len())).into();
        }
    };
    // Inputs and parameters differ in number only at their start.
    for (value, param) in values[1..].iter_mut().rev().zip(function.params.iter().rev()) {
        match value {
            _ if !takes_nodes(param, structure) => {}
            Value::List(items) => items.iter_mut().for_each(&mut pick),
            _ => pick(value),
        }
    }
}

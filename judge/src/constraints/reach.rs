//! Which bounds a set of inputs reaches.

use super::evaluate::Data;
use super::{Comparison, Constraint, Constraints, Number, Operator, Relation, Rule, Term};
use crate::model::Value;

/// Takes inputs one at a time, so that they need not all be held at once.
pub struct Reach<'a> {
    constraints: &'a Constraints,
    unreached: Vec<(&'a Constraint, &'a Comparison)>,
}

impl Constraints {
    pub fn reach(&self) -> Reach<'_> {
        let ranges = self.ranges();
        let mut unreached = Vec::new();
        for constraint in &self.rules {
            let Rule::Compare(comparison) = &constraint.rule else { continue };
            // No float is the last before a strict bound, and other rules may keep inputs from one.
            let is_bound = match comparison.relation {
                Relation::Less => comparison.left.is_whole() && comparison.right.is_whole(),
                relation => relation == Relation::AtMost,
            };
            if is_bound
                && touches(
                    comparison,
                    ranges.of(&comparison.left).max,
                    ranges.of(&comparison.right).min,
                )
            {
                unreached.push((constraint, comparison));
            }
        }
        Reach { constraints: self, unreached }
    }
}

impl<'a> Reach<'a> {
    /// `values` are as for [`Constraints::check`].
    pub fn add<'v>(&mut self, values: impl IntoIterator<Item = &'v Value>) {
        let values: Vec<&Value> = values.into_iter().collect();
        let data = Data::new(&self.constraints.inputs, &values);
        let mut reached = Vec::new();
        for (constraint, comparison) in &self.unreached {
            let prepared = data.prepared(comparison);
            let is_reached = data.find(&comparison.terms(), |at| {
                touches(
                    comparison,
                    data.number(&prepared.left, at)?,
                    data.number(&prepared.right, at)?,
                )
                .then_some(())
            });
            reached.extend(is_reached.map(|()| &constraint.part));
        }
        // One method that reaches `key <= 100` does so for all that have a `key`.
        self.unreached.retain(|(constraint, _)| !reached.contains(&&constraint.part));
    }

    /// The bounds that no input has reached. Each one's `part` is such as `nums.length <= 10^5`.
    pub fn unreached(&self) -> Vec<&'a Constraint> {
        let mut unreached: Vec<&Constraint> =
            self.unreached.iter().map(|(constraint, _)| *constraint).collect();
        unreached.dedup_by_key(|constraint| &constraint.part);
        unreached
    }
}

/// Whether the sides are as near as the comparison lets them be.
fn touches(comparison: &Comparison, left: Number, right: Number) -> bool {
    let gap = right.apply(Operator::Subtract, left);
    let is_whole = comparison
        .terms()
        .iter()
        .all(|term| term.is_whole() || matches!(term, Term::Binary(Operator::Divide, ..)));
    match comparison.relation {
        Relation::Less => gap <= Number::ONE,
        // `k <= n / 2` is reached by 3 and 7.
        _ if is_whole => gap < Number::ONE,
        _ => gap <= Number::ZERO,
    }
}

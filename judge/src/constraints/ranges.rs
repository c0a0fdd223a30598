//! The least and greatest that each length and value can be, as far as the rules tell.

use super::{Comparison, Constraints, Number, Operator, Path, Relation, Rule, Step, Term, Total};
use crate::model::Type;

/// A bound passes through one comparison a round, and no statement chains more than these.
const ROUNDS: usize = 8;

/// Both ends are included. An open end is an infinite float.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: Number,
    pub max: Number,
}

/// Every legal input lies within these, though not all within them is legal.
#[derive(Clone, Debug, Default)]
pub struct Ranges {
    known: Vec<(Term, Range)>,
}

impl Constraints {
    pub fn ranges(&self) -> Ranges {
        let mut ranges = Ranges::default();
        for _ in 0..ROUNDS {
            for constraint in &self.rules {
                match &constraint.rule {
                    Rule::Compare(comparison) => ranges.compare(comparison),
                    Rule::OneOf(term, choices) => {
                        ranges.narrow(term, Range::around(choices.iter().filter_map(Number::of)))
                    }
                    _ => {}
                }
            }
        }
        ranges
    }
}

impl Ranges {
    /// The range of any term. Which index a path uses does not matter.
    pub fn of(&self, term: &Term) -> Range {
        let at_least = |min| Range { min, ..Range::ALL };
        let mut range = match term {
            Term::Constant(_) => Range::around(term.number()),
            Term::Value(Path { kind: Type::Int(int), .. }) => Range {
                min: Number::Int(*int.range().start()),
                max: Number::Int(*int.range().end()),
            },
            Term::Length(_)
            | Term::Index(_)
            | Term::Calls(_)
            | Term::Total(Total::Different, _) => at_least(Number::ZERO),
            Term::Total(Total::Min | Total::Max, series) => self.of(&series.item[0]),
            Term::Value(_) | Term::Total(Total::Sum, _) => Range::ALL,
            Term::Binary(operator, left, right) => self.of(left).apply(*operator, self.of(right)),
        };
        for (_, known) in self.known.iter().filter(|(known, _)| covers(known, term)) {
            range = range.within(*known);
        }
        range
    }

    fn compare(&mut self, comparison: &Comparison) {
        let Comparison { left, right, .. } = comparison;
        let [for_left, for_right] = comparison.allowed(self.of(left), self.of(right));
        // `a[i] <= k` says nothing of `k`, since `a` may be empty.
        let indices = left.indices() | right.indices();
        for (term, range) in [(left, for_left), (right, for_right)] {
            if term.indices() == indices {
                self.narrow(term, range);
            }
        }
    }

    fn narrow(&mut self, term: &Term, mut range: Range) {
        if term.is_whole() {
            let whole = |end: Number, round: fn(Number) -> i128| {
                if end.float().is_finite() { Number::Int(round(end)) } else { end }
            };
            range =
                Range { min: whole(range.min, Number::ceil), max: whole(range.max, Number::floor) };
        }
        match self.known.iter_mut().find(|(known, _)| known == term) {
            Some((_, known)) => *known = known.within(range),
            None if matches!(term, Term::Constant(_)) => {}
            None => self.known.push((term.clone(), range)),
        }
        let Term::Binary(operator, left, right) = term else { return };
        let [for_left, for_right] = range.operands(*operator, self.of(left), self.of(right));
        for (part, range) in [(left, for_left), (right, for_right)] {
            if part.indices() == term.indices() {
                self.narrow(part, range);
            }
        }
    }
}

impl Comparison {
    /// What each side must lie within, given what the two can be.
    pub fn allowed(&self, of_left: Range, of_right: Range) -> [Range; 2] {
        let is_strict = self.relation == Relation::Less;
        let gap =
            Number::Int(i128::from(is_strict && self.left.is_whole() && self.right.is_whole()));
        match self.relation {
            Relation::Equal => [of_right, of_left],
            Relation::Less | Relation::AtMost => [
                Range { max: of_right.max.apply(Operator::Subtract, gap), ..Range::ALL },
                Range { min: of_left.min.apply(Operator::Add, gap), ..Range::ALL },
            ],
            _ => [Range::ALL; 2],
        }
    }
}

/// Whether what holds for `wide` holds for `narrow`, as what holds for `a[i]` does for `a[0]`.
fn covers(wide: &Term, narrow: &Term) -> bool {
    let ((Term::Value(wide), Term::Value(narrow)) | (Term::Length(wide), Term::Length(narrow))) =
        (wide, narrow)
    else {
        return wide == narrow;
    };
    let is_every = |depth: usize| {
        matches!(wide.steps[depth], Step::Each { offset: 0, .. })
            && wide.steps.iter().filter(|step| **step == wide.steps[depth]).count() == 1
    };
    wide == narrow
        || (wide.root == narrow.root
            && wide.steps.len() == narrow.steps.len()
            && (0..wide.steps.len()).all(|depth| is_every(depth) || matches!(wide.steps[depth], step @ Step::At(_) if step == narrow.steps[depth])))
}

impl Range {
    pub const ALL: Self =
        Self { min: Number::Float(f64::NEG_INFINITY), max: Number::Float(f64::INFINITY) };

    /// The narrowest that holds these. With none, or one that is undefined, it is all numbers.
    pub fn around(numbers: impl IntoIterator<Item = Number>) -> Self {
        let point = |number: Number| {
            if number.float().is_nan() { Self::ALL } else { Self { min: number, max: number } }
        };
        let both = |one: Self, other: Self| Self {
            min: one.min.apply(Operator::Min, other.min),
            max: one.max.apply(Operator::Max, other.max),
        };
        numbers.into_iter().map(point).reduce(both).unwrap_or(Self::ALL)
    }

    /// What each operand must lie within for their result to lie within this.
    pub fn operands(self, operator: Operator, of_left: Self, of_right: Self) -> [Self; 2] {
        let (for_left, for_right) = match operator {
            Operator::Add => {
                (self.apply(Operator::Subtract, of_right), self.apply(Operator::Subtract, of_left))
            }
            Operator::Subtract => {
                (self.apply(Operator::Add, of_right), of_left.apply(Operator::Subtract, self))
            }
            Operator::Multiply => {
                (self.apply(Operator::Divide, of_right), self.apply(Operator::Divide, of_left))
            }
            Operator::Divide => (self.apply(Operator::Multiply, of_right), Self::ALL),
            Operator::Quotient => {
                let exact = Self { max: self.max.apply(Operator::Add, Number::ONE), ..self };
                (exact.apply(Operator::Multiply, of_right), Self::ALL)
            }
            Operator::Max => {
                (Self { max: self.max, ..Self::ALL }, Self { max: self.max, ..Self::ALL })
            }
            Operator::Min => {
                (Self { min: self.min, ..Self::ALL }, Self { min: self.min, ..Self::ALL })
            }
            Operator::Remainder | Operator::Power => (Self::ALL, Self::ALL),
        };
        [for_left, for_right]
    }

    pub fn within(self, other: Self) -> Self {
        Self {
            min: self.min.apply(Operator::Max, other.min),
            max: self.max.apply(Operator::Min, other.max),
        }
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let corner = |left: Number, right: Number| match left.apply(operator, right) {
            // Zero times an open end, or one open end over another: the other corners decide.
            product
                if product.float().is_nan()
                    && !matches!(operator, Operator::Add | Operator::Subtract) =>
            {
                Number::ZERO
            }
            result => result,
        };
        match operator {
            Operator::Add => {
                Self { min: corner(self.min, other.min), max: corner(self.max, other.max) }
                    .defined()
            }
            Operator::Subtract => {
                Self { min: corner(self.min, other.max), max: corner(self.max, other.min) }
                    .defined()
            }
            Operator::Divide | Operator::Quotient if other.min <= Number::ZERO => Self::ALL,
            Operator::Power if self.min < Number::ZERO || other.min < Number::ZERO => Self::ALL,
            Operator::Remainder => Self { min: Number::ZERO, ..Self::ALL },
            _ => Self::around(
                [self.min, self.max]
                    .into_iter()
                    .flat_map(|left| [corner(left, other.min), corner(left, other.max)]),
            ),
        }
    }

    fn defined(self) -> Self {
        if self.min.float().is_nan() || self.max.float().is_nan() { Self::ALL } else { self }
    }
}

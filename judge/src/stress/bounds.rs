//! One parameter's constraints, checked against its type and completed with small defaults.

use std::ops::RangeInclusive;

use crate::model::fit::fit;
use crate::model::{Type, Value};
use crate::problem::Constraints;

const USUAL_MAGNITUDE: f64 = 20.0;
const USUAL_ALPHABET: [char; 3] = ['a', 'b', 'c'];
/// The usual longest sequence: alone, and where sequences nest.
const USUAL_MAX_LEN: [usize; 2] = [12, 6];
/// Keeps a slip in `min_len` from filling the memory.
const MAX_ITEMS: usize = 5_000_000;

#[derive(Debug)]
pub struct Bounds {
    pub ints: RangeInclusive<i64>,
    pub floats: RangeInclusive<f64>,
    /// One per depth, outermost first.
    pub lens: Vec<RangeInclusive<usize>>,
    /// With no repeats.
    pub alphabet: Vec<char>,
    pub sorted: bool,
    pub distinct: bool,
}

impl Bounds {
    pub fn new(constraints: &Constraints, kind: &Type) -> Result<Self, String> {
        let scalar = match kind.innermost() {
            Type::List | Type::Tree => &Type::I32,
            Type::Str => &Type::Char,
            scalar => scalar,
        };
        let depth = depth(kind);
        let is_number = matches!(scalar, Type::Int(_) | Type::F32 | Type::F64);
        let misplaced = [
            (
                "min` or `max",
                !is_number && (constraints.min.is_some() || constraints.max.is_some()),
            ),
            ("alphabet", *scalar != Type::Char && !constraints.alphabet.is_empty()),
            (
                "min_len` or `max_len",
                constraints.min_len.len().max(constraints.max_len.len()) > depth,
            ),
            ("sorted` or `distinct", depth == 0 && (constraints.sorted || constraints.distinct)),
        ];
        if let Some((keys, _)) = misplaced.iter().find(|(_, is_misplaced)| *is_misplaced) {
            return Err(format!(
                "`{keys}` cannot apply so to its type, `{kind}`; check the key and its depth"
            ));
        }

        let mut alphabet: Vec<char> = Vec::new();
        for letter in if constraints.alphabet.is_empty() {
            &USUAL_ALPHABET[..]
        } else {
            &constraints.alphabet
        } {
            alphabet.extend(Some(*letter).filter(|letter| !alphabet.contains(letter)));
        }
        let floats = floats(constraints)?;
        for bound in [&constraints.min, &constraints.max].into_iter().flatten() {
            fit(bound, scalar)
                .map_err(|misfit| format!("`min` or `max` does not fit: {}", misfit.reason))?;
        }
        let ints = if let Type::Int(int) = scalar {
            ints(constraints, &floats, int.range())?
        } else {
            0..=0
        };
        let mut bounds = Self {
            ints,
            floats,
            lens: lens(constraints, kind, depth)?,
            alphabet,
            sorted: constraints.sorted,
            distinct: constraints.distinct,
        };

        // Words in a vector are distinct as words, so their letters may repeat.
        let holds_words = *kind != Type::Str && *kind.innermost() == Type::Str;
        if let Some(choices) = bounds.choices(scalar).filter(|_| bounds.distinct && !holds_words)
            && let Some(len) = bounds.lens.last_mut()
        {
            if *len.start() as u128 > choices {
                return Err(format!(
                    "{} distinct items cannot be chosen from {choices}; widen the range, or lower `min_len`",
                    len.start()
                ));
            }
            *len = *len.start()..=choices.min(*len.end() as u128) as usize;
        }
        Ok(bounds)
    }

    /// How many different values a scalar can take, where they can be counted.
    fn choices(&self, scalar: &Type) -> Option<u128> {
        match scalar {
            Type::Int(_) => Some(u128::from(self.ints.end().abs_diff(*self.ints.start())) + 1),
            Type::Char => Some(self.alphabet.len() as u128),
            Type::Bool => Some(2),
            _ => None,
        }
    }
}

/// How many sequences deep a type is.
fn depth(kind: &Type) -> usize {
    match kind {
        Type::Vec(item) => 1 + depth(item),
        Type::Str | Type::List | Type::Tree => 1,
        _ => 0,
    }
}

fn floats(constraints: &Constraints) -> Result<RangeInclusive<f64>, String> {
    let float = |bound: &Option<Value>| match bound {
        Some(Value::Int(int)) => Some(*int as f64),
        Some(Value::Float(float)) => Some(*float),
        _ => None,
    };
    let (min, max) = (float(&constraints.min), float(&constraints.max));
    let min = min.unwrap_or((max.unwrap_or(0.0) - USUAL_MAGNITUDE).min(-USUAL_MAGNITUDE));
    let max = max.unwrap_or((min + USUAL_MAGNITUDE).max(USUAL_MAGNITUDE));
    if min <= max { Ok(min..=max) } else { Err("`min` is above `max`; swap them".into()) }
}

/// A stated integer is taken exactly, which its float may not be.
fn ints(
    constraints: &Constraints,
    floats: &RangeInclusive<f64>,
    of_type: RangeInclusive<i128>,
) -> Result<RangeInclusive<i64>, String> {
    let exact = |bound: &Option<Value>, rounded: f64| {
        if let Some(Value::Int(int)) = bound { *int } else { rounded as i128 }
    };
    let min =
        exact(&constraints.min, floats.start().ceil()).max(*of_type.start()).max(i64::MIN.into());
    let max =
        exact(&constraints.max, floats.end().floor()).min(*of_type.end()).min(i64::MAX.into());
    if min <= max {
        Ok(min as i64..=max as i64)
    } else {
        Err("no integer of its type lies from `min` to `max`; widen the range".into())
    }
}

fn lens(
    constraints: &Constraints,
    kind: &Type,
    depth: usize,
) -> Result<Vec<RangeInclusive<usize>>, String> {
    let at = |stated: &[usize], level: usize| stated.get(level).or(stated.last()).copied();
    let len = |level: usize| {
        let is_grid_row = level > 0 && matches!(kind.at(&vec![0; level]), Type::Vec(_));
        let max = at(&constraints.max_len, level);
        let min =
            at(&constraints.min_len, level).unwrap_or(usize::from(is_grid_row && max != Some(0)));
        min..=max.unwrap_or(min + USUAL_MAX_LEN[usize::from(depth > 1)])
    };
    let lens: Vec<_> = (0..depth).map(len).collect();
    if lens.iter().any(RangeInclusive::is_empty) {
        Err("`min_len` is above `max_len`; swap them".into())
    } else if lens.iter().fold(1_usize, |items, len| items.saturating_mul(*len.start().max(&1)))
        > MAX_ITEMS
    {
        Err(format!("it would have more than {MAX_ITEMS} items; lower `min_len`"))
    } else {
        Ok(lens)
    }
}

//! The types that arguments and answers can have, in any language.

use std::fmt;
use std::ops::RangeInclusive;

use super::Value;
use super::structure::{self, Ownership, Structure};

/// A type. It is shown in Rust's spelling, like a problem's `signature`.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// What a function that returns nothing returns.
    Unit,
    Bool,
    Int(IntType),
    F32,
    F64,
    Char,
    Str,
    Vec(Box<Type>),
    /// One of the types that LeetCode defines, such as a list or a tree.
    Node(&'static Structure),
    /// A design problem's results: one type per call.
    Results(Vec<Type>),
    /// Any value at all, as checkers and generators of design problems take them.
    Any,
    /// A type that no case can hold, as the source spells it.
    Unsupported(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntType {
    pub signed: bool,
    pub bits: u32,
}

impl Type {
    pub const I32: Self = Self::Int(IntType { signed: true, bits: 32 });
    pub const I64: Self = Self::Int(IntType { signed: true, bits: 64 });
    pub const LIST: Self = Self::Node(&structure::LIST);
    pub const TREE: Self = Self::Node(&structure::TREE);

    pub fn vec(item: Self) -> Self {
        Self::Vec(Box::new(item))
    }

    /// The plainest type that holds all of these values.
    pub fn of_values(values: &[&Value]) -> Self {
        let all = |is_so: fn(&Value) -> bool| values.iter().all(|value| is_so(value));
        match values.first() {
            Some(Value::List(_)) if all(|it| it.as_list().is_some()) => {
                let items = values.iter().filter_map(|value| value.as_list()).flatten();
                Self::vec(Self::of_values(&Vec::from_iter(items)))
            }
            Some(_) if all(|it| matches!(it, Value::Bool(_))) => Self::Bool,
            Some(_) if all(|it| matches!(it, Value::Str(_))) => Self::Str,
            Some(_) if all(|it| matches!(it, Value::Int(int) if i64::try_from(*int).is_ok())) => {
                Self::I64
            }
            Some(_)
                if all(|it| {
                    matches!(it, Value::Float(_) | Value::Int(-0xffff_ffff..=0xffff_ffff))
                }) =>
            {
                Self::F64
            }
            _ => Self::Any,
        }
    }

    /// The type of the item at `index`, for a type that is written as an array.
    pub fn item(&self, index: usize) -> &Self {
        match self {
            Self::Vec(item) => item,
            Self::Node(structure) if structure.is_chain() || structure.is_binary_tree() => {
                &Self::I32
            }
            Self::Results(results) => results.get(index).unwrap_or(&Self::Any),
            _ => &Self::Any,
        }
    }

    /// The type of the part at `path`, one index per level.
    pub fn at(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |outer, &index| outer.item(index))
    }

    /// The type inside every layer of `Vec`.
    pub fn innermost(&self) -> &Self {
        if let Self::Vec(item) = self { item.innermost() } else { self }
    }

    /// Whether a language that converts numbers passes one of this type for `wider`, losing nothing.
    pub fn widens_to(&self, wider: &Self) -> bool {
        match (self, wider) {
            (Self::Int(own), Self::Int(wider)) => own.bits <= wider.bits,
            (Self::Bool | Self::Char, Self::Int(_)) => true,
            (Self::Int(IntType { bits: ..=32, .. }) | Self::F32, Self::F64) => true,
            _ => false,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int(_) | Self::F32 | Self::F64)
    }

    /// How many layers of `Vec` it has.
    pub fn depth(&self) -> usize {
        if let Self::Vec(item) = self { 1 + item.depth() } else { 0 }
    }

    pub fn is_supported(&self) -> bool {
        !matches!(self.innermost(), Self::Unsupported(_)) && !self.is_undecided()
    }

    /// Whether it holds a `Node` whose variety is not known.
    pub fn is_undecided(&self) -> bool {
        self.structure() == Some(&structure::UNDECIDED)
    }

    /// The structure inside every layer of `Vec`.
    pub fn structure(&self) -> Option<&'static Structure> {
        if let Self::Node(structure) = self.innermost() { Some(structure) } else { None }
    }

    /// The structure that this is, if it is one of linked nodes.
    pub fn linked(&self) -> Option<&'static Structure> {
        self.structure().filter(|structure| self.depth() == 0 && structure.linked().is_some())
    }

    /// Whether it has linked nodes at any depth.
    pub fn has_links(&self) -> bool {
        match self {
            Self::Results(results) => results.iter().any(Self::has_links),
            _ => self.innermost().linked().is_some(),
        }
    }

    pub fn is_binary_tree(&self) -> bool {
        self.linked().is_some_and(Structure::is_binary_tree)
    }

    /// The type that a value of this one is written as, where it is an answer.
    pub fn as_answer(&self) -> Self {
        self.linked().map_or_else(|| self.clone(), |structure| Self::Node(structure.as_answer()))
    }

    /// Whether the two are the same in a language that has one type for each structure's name.
    pub fn is_spelled_like(&self, other: &Self) -> bool {
        match self.structure().zip(other.structure()) {
            Some((own, its)) => own.type_name == its.type_name && self.depth() == other.depth(),
            None => self == other,
        }
    }

    /// Puts `i64` in the place of `i32`.
    pub fn widen(&mut self) {
        match self {
            Self::Vec(item) => item.widen(),
            &mut Self::I32 => *self = Self::I64,
            _ => {}
        }
    }

    /// Puts `structure` in the place of one that has the same name in a submission.
    pub fn specify(&mut self, structure: &'static Structure) {
        match self {
            Self::Vec(item) => item.specify(structure),
            Self::Node(own) if own.type_name == structure.type_name => *own = structure,
            _ => {}
        }
    }
}

impl IntType {
    /// Whether `number` is in its range. This is asked of every number of every case.
    pub fn holds(self, number: i128) -> bool {
        match self {
            Self { signed: true, bits } => matches!(number >> (bits - 1), 0 | -1),
            Self { signed: false, bits } => number >= 0 && number >> (bits - 1) <= 1,
        }
    }

    pub fn range(self) -> RangeInclusive<i128> {
        if self.signed {
            let max = i128::MAX >> (128 - self.bits);
            -max - 1..=max
        } else {
            0..=i128::try_from(u128::MAX >> (128 - self.bits)).unwrap_or(i128::MAX)
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Int(IntType { signed, bits }) => {
                return write!(f, "{}{bits}", if *signed { 'i' } else { 'u' });
            }
            Self::Vec(item) => return write!(f, "Vec<{item}>"),
            Self::Unit => "()",
            Self::Bool => "bool",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::Char => "char",
            Self::Str => "String",
            Self::Node(structure) => {
                let name = structure.type_name;
                return match structure.ownership() {
                    Some(Ownership::Unique) => write!(f, "Option<Box<{name}>>"),
                    Some(_) => write!(f, "Option<Rc<RefCell<{name}>>>"),
                    None => f.write_str(name),
                };
            }
            Self::Results(_) => "Vec<Value>",
            Self::Any => "Value",
            Self::Unsupported(spelling) => spelling,
        })
    }
}

#[test]
fn an_integer_type_holds_its_range_and_no_more() {
    for (signed, bits) in [8, 16, 32, 64, 128].into_iter().flat_map(|it| [(true, it), (false, it)])
    {
        let int = IntType { signed, bits };
        let (least, most) = int.range().into_inner();
        for number in [least.saturating_sub(1), least, -1, 0, most, most.saturating_add(1)] {
            assert_eq!(int.holds(number), int.range().contains(&number), "{number} in {int:?}");
        }
    }
}

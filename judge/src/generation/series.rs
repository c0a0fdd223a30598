//! Rules about a whole list, such as `distinct` and `sorted`. They are applied once it is drawn.

use std::cmp::Ordering;
use std::mem;

use super::bounds::Partial;
use super::choices::Chooser;
use super::draw::Pattern;
use super::parts::Part;
use super::paths::{leads_to, starts_at};
use crate::constraints::{CALL, Order, Path, Range, Relation, Rule, Series, Step, Term};
use crate::model::{Type, Value, wire};

pub struct Arrangement {
    items: Items,
    is_distinct: bool,
    order: Option<Order>,
}

/// What is arranged.
#[derive(PartialEq)]
enum Items {
    /// All that lies this many levels inside the list. At 0 it is one argument of many calls.
    Cells(usize),
    /// Rows, by the items at these positions.
    Rows(Vec<usize>),
    /// Rows that are the edges of a tree, whose nodes count from this.
    Edges(i128),
}

impl Arrangement {
    /// What `rule` asks of the list at `path`, if anything.
    pub fn of(rule: &Rule, path: &Path) -> Option<Self> {
        let (items, order) = match rule {
            Rule::Distinct(series) => (items(series, path)?, None),
            Rule::Sorted(series, order) => (items(series, path)?, Some(*order)),
            Rule::SearchTree { tree, strict } if leads_to(tree, path) => {
                let relation = if *strict { Relation::Less } else { Relation::AtMost };
                (Items::Cells(1), Some(Order { relation, rotated: false }))
            }
            Rule::Tree { edges, first } if leads_to(edges, path) => {
                return Some(Self { items: Items::Edges(*first), is_distinct: false, order: None });
            }
            _ => return None,
        };
        let is_distinct =
            order.is_none_or(|it| matches!(it.relation, Relation::Less | Relation::Greater));
        Some(Self { items, is_distinct, order })
    }

    pub fn is_across_calls(&self) -> bool {
        self.items == Items::Cells(0)
    }

    pub fn needs_different_scalars(&self, item: &Part) -> bool {
        self.is_distinct && self.items == Items::Cells(1) && item.item.is_none()
    }

    /// Rows and words cannot be moved apart as numbers can, so they are compared as they are drawn.
    pub fn needs_different_rows(&self, item: &Part) -> bool {
        self.is_distinct
            && matches!(self.items, Items::Cells(1) | Items::Rows(_))
            && item.item.is_some()
    }

    /// What must differ between two rows.
    pub fn key(&self, row: &Value) -> Vec<u8> {
        let mut key = Vec::new();
        match &self.items {
            Items::Rows(columns) => {
                columns
                    .iter()
                    .filter_map(|&at| row.at(&[at]))
                    .for_each(|it| wire::write_value(&mut key, it));
            }
            _ => wire::write_value(&mut key, row),
        }
        key
    }

    pub fn apply(
        &self,
        items: &mut [Value],
        item: &Part,
        partial: &Partial,
        chooser: &mut Chooser,
    ) -> Option<()> {
        match self.items {
            Items::Cells(0) => Some(()),
            Items::Edges(first) => link_as_tree(items, first, chooser),
            Items::Rows(_) => {
                self.apply_to_cells(items.iter_mut().collect(), item, partial, chooser)
            }
            Items::Cells(depth) => {
                let (mut cells, mut cell): (Vec<&mut Value>, _) =
                    (items.iter_mut().collect(), item);
                for _ in 1..depth {
                    cells = cells.into_iter().filter_map(items_mut).flatten().collect();
                    cell = cell.item.as_deref()?;
                }
                self.apply_to_cells(cells, cell, partial, chooser)
            }
        }
    }

    pub fn apply_to_cells(
        &self,
        mut cells: Vec<&mut Value>,
        cell: &Part,
        partial: &Partial,
        chooser: &mut Chooser,
    ) -> Option<()> {
        if self.is_distinct && cell.item.is_none() {
            move_apart(&mut cells, cell, partial.range(cell))?;
        }
        let Some(order) = self.order else { return Some(()) };
        let mut sorted: Vec<Value> =
            cells.iter_mut().map(|cell| mem::replace(*cell, Value::Null)).collect();
        sorted.sort_by(|one, other| self.compare(one, other));
        if matches!(order.relation, Relation::AtLeast | Relation::Greater) {
            sorted.reverse();
        }
        if order.rotated {
            let by = chooser.index(sorted.len().max(1));
            sorted.rotate_right(by);
        }
        cells.into_iter().zip(sorted).for_each(|(cell, value)| *cell = value);
        Some(())
    }

    fn compare(&self, one: &Value, other: &Value) -> Ordering {
        let Items::Rows(columns) = &self.items else { return one.order(other) };
        let keys = one.at(&columns[..1]).zip(other.at(&columns[..1]));
        keys.map_or(Ordering::Equal, |(one, other)| one.order(other))
    }
}

/// The items of `series`, if the list at `path` is what holds them.
fn items(series: &Series, path: &Path) -> Option<Items> {
    let paths =
        series.item.iter().map(|term| if let Term::Value(path) = term { Some(path) } else { None });
    let paths: Vec<&Path> = paths.collect::<Option<_>>()?;
    let first = paths[0];
    if series.over == 0 || series.over == 1 << CALL {
        return leads_to(first, path).then_some(Items::Cells(usize::from(series.over == 0)));
    }
    let is_over =
        |step: &Step| matches!(step, Step::Each { index, .. } if series.over & 1 << index != 0);
    let depth =
        first.steps.iter().position(is_over).filter(|&depth| starts_at(first, depth, path))?;
    if paths.len() == 1 && first.steps[depth..].iter().all(is_over) {
        return Some(Items::Cells(first.steps.len() - depth));
    }
    let column = |path: &&Path| match path.steps.get(depth + 1..)? {
        [Step::At(at)] => usize::try_from(*at).ok(),
        _ => None,
    };
    paths.iter().map(column).collect::<Option<_>>().map(Items::Rows)
}

/// How many different values a scalar can have.
pub fn different_values(scalar: &Part, range: Range) -> i64 {
    match scalar.path.kind {
        _ if !scalar.listed.is_empty() => scalar.listed.len() as i64,
        Type::Int(_) => (range.max.floor() - range.min.ceil() + 1).try_into().unwrap_or(i64::MAX),
        _ => i64::MAX,
    }
}

/// Makes equal values differ, and keeps their order. Random values thus become a permutation.
fn move_apart(cells: &mut [&mut Value], cell: &Part, range: Range) -> Option<()> {
    let is_listed = !cell.listed.is_empty();
    let number = |value: &Value| match value {
        _ if is_listed => {
            cell.listed.iter().position(|listed| listed == value).map(|at| at as i128)
        }
        Value::Int(int) => Some(*int),
        _ => None,
    };
    let numbers = cells.iter().enumerate().map(|(index, value)| Some((number(value)?, index)));
    let Some(mut numbers) = numbers.collect::<Option<Vec<_>>>() else { return Some(()) };
    numbers.sort_unstable();
    let (mut least, greatest) = if is_listed {
        (0, cell.listed.len() as i128 - 1)
    } else {
        (range.min.ceil(), range.max.floor())
    };
    for (later, (number, index)) in (0..numbers.len() as i128).rev().zip(numbers) {
        let number = Some(number.max(least).min(greatest - later)).filter(|it| *it >= least)?;
        *cells[index] =
            if is_listed { cell.listed[number as usize].clone() } else { Value::Int(number) };
        least = number + 1;
    }
    Some(())
}

/// Hangs each node under an earlier one: as a path, as a star, or at random.
fn link_as_tree(edges: &mut [Value], first: i128, chooser: &mut Chooser) -> Option<()> {
    for (last, edge) in edges.iter_mut().enumerate() {
        let wanted = match chooser.pattern {
            Some(Pattern::Ascending | Pattern::Descending) => last,
            Some(Pattern::Equal) => 0,
            _ => chooser.roll(last + 1),
        };
        let parent = i128::from(chooser.choose(last as u64, wanted as u64));
        let ends = [first + parent, first + last as i128 + 1].map(Value::Int);
        items_mut(edge)?.get_mut(..2)?.clone_from_slice(&ends);
    }
    Some(())
}

fn items_mut(list: &mut Value) -> Option<&mut Vec<Value>> {
    if let Value::List(items) = list { Some(items) } else { None }
}

//! Floats within a tolerance.
//!
//! Being close is not transitive, so sorting alone can pair the wrong items: `[1.0, 5.0]` sorts
//! before `[1.000001, 3.0]`, but its match `[1.000002, 5.0]` sorts after. Items are first split
//! into groups that cannot match one another, and each group, nearly always of one item a side,
//! then gets a maximum matching.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::VecDeque;

use super::Leftovers;
use super::points::{Bounds, Points, Query};
use crate::model::Value;

/// Once an answer is known to be wrong, pairing more of it only shortens the explanation. That
/// ends after this many comparisons.
const MAX_STEPS_TO_EXPLAIN: usize = 3_000_000;

/// Within `tolerance`, absolute or relative. NaN is close to nothing.
pub fn is_close(expected: f64, actual: f64, tolerance: f64) -> bool {
    // Rounding the two numbers must not fail a pair that, as written, is exactly at the tolerance.
    let rounding = if tolerance > 0.0 { 2.0 * f64::EPSILON } else { 0.0 };
    expected == actual
        || (expected.is_finite()
            && (expected - actual).abs() <= (tolerance + rounding) * expected.abs().max(1.0))
}

/// No float farther from `float` than this is close to it, whichever of the two is expected.
fn reach(float: f64, tolerance: f64) -> f64 {
    if float.is_finite() {
        (2.0 * tolerance + 8.0 * f64::EPSILON) * float.abs().max(1.0)
    } else {
        0.0
    }
}

/// Runs of floats that are parted by gaps wider than the tolerance.
pub struct Clusters {
    starts: Vec<f64>,
}

impl Clusters {
    pub fn of<'a>(values: impl Iterator<Item = &'a Value>, tolerance: f64) -> Self {
        let mut floats = Vec::new();
        values.for_each(|value| each_float(value, &mut |float| floats.push(float)));
        floats.retain(|float| !float.is_nan());
        floats.sort_by(f64::total_cmp);
        let is_gap = |pair: &&[f64]| {
            pair[1] - pair[0] > reach(pair[0], tolerance).max(reach(pair[1], tolerance))
        };
        Self { starts: floats.windows(2).filter(is_gap).map(|pair| pair[1]).collect() }
    }

    pub fn index_of(&self, float: f64) -> usize {
        if float.is_nan() {
            usize::MAX
        } else {
            self.starts.partition_point(|start| *start <= float)
        }
    }
}

fn each_float(value: &Value, visit: &mut impl FnMut(f64)) {
    match value {
        Value::Float(float) => visit(*float),
        Value::List(items) => items.iter().for_each(|item| each_float(item, visit)),
        _ => {}
    }
}

pub struct Item<'a> {
    /// In its list.
    pub position: usize,
    pub value: &'a Value,
    /// Its floats, in such an order that those of a match are close, one by one.
    pub point: Vec<f64>,
}

impl Item<'_> {
    fn order(&self, other: &Self) -> Ordering {
        let mut axes = self.point.iter().zip(&other.point).map(|(one, other)| one.total_cmp(other));
        axes.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }
}

/// Pairs off a group's items, and adds the rest to `left`. Nothing is left if and only if all can
/// be paired.
pub fn pair_off(
    mut wanted: Vec<Item>,
    mut given: Vec<Item>,
    tolerance: f64,
    is_match: &dyn Fn(&Value, &Value) -> bool,
    left: &mut Leftovers,
) {
    wanted.sort_by(Item::order);
    given.sort_by(Item::order);
    let fits = |(wanted, given): (&Item, &Item)| is_match(wanted.value, given.value);
    if wanted.len() == given.len() && wanted.iter().zip(&given).all(fits) {
        return;
    }
    let mut points = Points::new(&wanted.iter().map(|item| &*item.point).collect::<Vec<_>>());
    let group = Group { wanted, given, tolerance, is_match, steps: Cell::new(0) };
    let (mut partners, mut unpaired) = group.pair_equals();
    group.pair_rest(&mut points, &mut partners, &mut unpaired);

    let missing = group.wanted.iter().zip(&partners).filter(|(_, partner)| partner.is_none());
    left.missing.extend(missing.map(|(item, _)| item.position));
    points.put_all_back();
    for given in unpaired {
        let is_copy = group.near(given, |query| points.find(query)).is_some();
        if is_copy { &mut left.repeated } else { &mut left.unexpected }
            .push(group.given[given].position);
    }
}

/// For each wanted item, the given one that it is paired with.
type Partners = Vec<Option<usize>>;

/// Both lists are in order.
struct Group<'a> {
    wanted: Vec<Item<'a>>,
    given: Vec<Item<'a>>,
    tolerance: f64,
    is_match: &'a dyn Fn(&Value, &Value) -> bool,
    steps: Cell<usize>,
}

impl Group<'_> {
    fn fits(&self, wanted: usize, given: usize) -> bool {
        (self.is_match)(self.wanted[wanted].value, self.given[given].value)
    }

    /// The margin keeps rounding from ruling out a pair that fits.
    fn may_be_close(&self, wanted: f64, given: f64) -> bool {
        is_close(wanted, given, self.tolerance + 8.0 * f64::EPSILON)
    }

    /// Whether the floats along each axis could be paired by themselves, which sorting settles.
    fn do_axes_pair(&self) -> bool {
        let along = |items: &[Item], axis: usize| {
            let mut floats: Vec<f64> = items.iter().map(|item| item.point[axis]).collect();
            floats.sort_by(f64::total_cmp);
            floats
        };
        self.wanted.len() == self.given.len()
            && (0..self.given.first().map_or(0, |item| item.point.len())).all(|axis| {
                std::iter::zip(along(&self.wanted, axis), along(&self.given, axis))
                    .all(|(wanted, given)| self.may_be_close(wanted, given))
            })
    }

    /// Has `search` look for a wanted item that fits this given one.
    fn near(&self, given: usize, search: impl FnOnce(&Query) -> Option<usize>) -> Option<usize> {
        let may_fit = |bounds: &Bounds| {
            self.steps.set(self.steps.get() + 1);
            let mut axes = bounds.iter().zip(&self.given[given].point);
            axes.all(|(&(least, most), &at)| self.may_be_close(at.max(least).min(most), at))
        };
        search(&Query { may_fit: &may_fit, fits: &|wanted| self.fits(wanted, given) })
    }

    /// Pairs the items that are the very same, and also gives the given items that are left.
    fn pair_equals(&self) -> (Partners, Vec<usize>) {
        let (mut partners, mut unpaired) = (vec![None; self.wanted.len()], Vec::new());
        let mut wanted = self.wanted.iter().enumerate().peekable();
        for (given, item) in self.given.iter().enumerate() {
            while wanted.next_if(|(_, other)| other.order(item).is_lt()).is_some() {}
            match wanted.next_if(|(at, other)| other.order(item).is_eq() && self.fits(*at, given)) {
                Some((at, _)) => partners[at] = Some(given),
                None => unpaired.push(given),
            }
        }
        (partners, unpaired)
    }

    /// Grows the matching in rounds, each of which visits a wanted item at most once.
    fn pair_rest(&self, points: &mut Points, partners: &mut Partners, unpaired: &mut Vec<usize>) {
        let is_alone = |given: &usize| self.near(*given, |query| points.find(query)).is_none();
        let mut is_wrong = !self.do_axes_pair() || unpaired.iter().any(is_alone);
        self.steps.set(0);
        loop {
            points.put_all_back();
            let (before, mut is_first) = (unpaired.len(), true);
            unpaired.retain(|&start| {
                if is_wrong && self.steps.get() > MAX_STEPS_TO_EXPLAIN {
                    return true;
                }
                let is_left = !self.exchange(start, points, partners);
                // A round's first search may go anywhere, so its failure is final.
                is_wrong |= std::mem::take(&mut is_first) && is_left;
                is_left
            });
            if unpaired.is_empty() || unpaired.len() == before {
                return;
            }
        }
    }

    /// Looks for a chain of exchanges that frees a partner for `start`, and makes them.
    fn exchange(&self, start: usize, unvisited: &mut Points, partners: &mut Partners) -> bool {
        // Each link is a wanted item, the given one that would take it, and the link before.
        let mut links: Vec<(usize, usize, Option<usize>)> = Vec::new();
        let mut queue = VecDeque::from([(start, None)]);
        while let Some((given, came_by)) = queue.pop_front() {
            while let Some(wanted) = self.near(given, |query| unvisited.take(query)) {
                links.push((wanted, given, came_by));
                if let Some(holder) = partners[wanted] {
                    queue.push_back((holder, Some(links.len() - 1)));
                    continue;
                }
                for (wanted, given, _) in
                    std::iter::successors(links.last(), |link| Some(&links[link.2?]))
                {
                    partners[*wanted] = Some(*given);
                }
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts comparisons, since a clock would measure the machine.
    #[test]
    fn a_wrong_answer_of_many_close_pairs_takes_few_comparisons() {
        const LEN: usize = 4_000;
        type Pair = fn(f64) -> [f64; 2];
        let line: Pair = |at| [0.0, 1.0 + at * 5e-6];
        let heap: Pair = |at| [0.5 + at * 1e-10, 0.500_015];
        let table: [(Pair, Pair, usize); 4] = [
            (line, |at| [1.5e-5, 1.0 + at * 5e-6], LEN),
            (line, |at| [0.0, 1.0 + at.max(40.0) * 5e-6], 38),
            (heap, |at| [0.500_015, 0.5 + at * 1e-10], LEN),
            (heap, |at| [0.5, 0.500_015 + at % 2.0 * 1.5e-5], LEN / 2),
        ];
        for (wanted, given, missing) in table {
            let values = |pair: Pair| -> Vec<Value> {
                (0..LEN).map(|at| Value::List(pair(at as f64).map(Value::Float).into())).collect()
            };
            let (wanted, given, count) = (values(wanted), values(given), Cell::new(0));
            let is_match = |wanted: &Value, given: &Value| {
                count.set(count.get() + 1);
                point(wanted)
                    .iter()
                    .zip(point(given))
                    .all(|(one, other)| is_close(*one, other, 1e-5))
            };
            let mut left = Leftovers::default();
            pair_off(items(&wanted), items(&given), 1e-5, &is_match, &mut left);
            assert_eq!(left.missing.len(), missing);
            assert!(count.get() < 100 * LEN, "{count:?}");
        }
    }

    fn point(value: &Value) -> Vec<f64> {
        let mut point = Vec::new();
        each_float(value, &mut |float| point.push(float));
        point
    }

    fn items(values: &[Value]) -> Vec<Item<'_>> {
        let item = |(position, value)| Item { position, value, point: point(value) };
        values.iter().enumerate().map(item).collect()
    }
}

//! Floats within a tolerance.
//!
//! Being close is not transitive, so sorting alone can pair the wrong items: `[1.0, 5.0]` sorts
//! before `[1.000001, 3.0]`, but its match `[1.000002, 5.0]` sorts after. Items are first split
//! into groups that cannot match one another, and each group, nearly always of one item a side,
//! then gets a maximum matching.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use super::Leftovers;
use crate::model::Value;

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

/// An item, its position in its list, and its least float. Matching items have close least floats.
struct Item<'a> {
    position: usize,
    value: &'a Value,
    least: f64,
}

fn sorted<'a>(items: impl Iterator<Item = (usize, &'a Value)>) -> Vec<Item<'a>> {
    let with_least = |(position, value)| {
        let mut least = f64::INFINITY;
        each_float(value, &mut |float| least = least.min(float));
        Item { position, value, least }
    };
    let mut items: Vec<Item> = items.map(with_least).collect();
    items.sort_by(|one, other| {
        one.least.total_cmp(&other.least).then_with(|| one.value.order(other.value))
    });
    items
}

/// Pairs as many of a group's items as can be paired, and adds the rest to `left`.
pub fn pair_off<'a>(
    expected: impl Iterator<Item = (usize, &'a Value)>,
    actual: impl Iterator<Item = (usize, &'a Value)>,
    tolerance: f64,
    is_match: impl Fn(&Value, &Value) -> bool,
    left: &mut Leftovers,
) {
    let (expected, actual) = (sorted(expected), sorted(actual));
    let window = |given: usize| {
        let (least, reach) = (actual[given].least, reach(actual[given].least, tolerance));
        expected.partition_point(|item| item.least < least - reach)
            ..expected.partition_point(|item| item.least <= least + reach)
    };
    let fits = |wanted: usize, given: usize| is_match(expected[wanted].value, actual[given].value);
    let partners = maximum_matching(expected.len(), actual.len(), &window, &fits);

    let paired: BTreeSet<usize> = partners.iter().flatten().copied().collect();
    left.missing.extend(
        expected
            .iter()
            .zip(&partners)
            .filter(|(_, partner)| partner.is_none())
            .map(|(item, _)| item.position),
    );
    for given in (0..actual.len()).filter(|given| !paired.contains(given)) {
        let is_copy = window(given).any(|wanted| fits(wanted, given));
        if is_copy { &mut left.repeated } else { &mut left.unexpected }
            .push(actual[given].position);
    }
}

/// For each wanted item, the given one that it is paired with.
fn maximum_matching(
    wanted_len: usize,
    given_len: usize,
    window: &dyn Fn(usize) -> Range<usize>,
    fits: &dyn Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let mut partners: Vec<Option<usize>> = vec![None; wanted_len];
    let mut unpaired: Vec<usize> = (0..given_len).collect();
    // The first round pairs greedily, which for single floats is already the best. Later rounds
    // look for chains of exchanges that free a partner.
    loop {
        let mut unvisited: BTreeSet<usize> = (0..wanted_len).collect();
        let before = unpaired.len();
        unpaired.retain(|&start| {
            // Each step is a wanted item, the given one that would take it, and the step before.
            let mut steps: Vec<(usize, usize, Option<usize>)> = Vec::new();
            let mut queue = VecDeque::from([(start, None)]);
            while let Some((given, came_by)) = queue.pop_front() {
                let mut rest = window(given);
                while let Some(&wanted) =
                    unvisited.range(rest.clone()).find(|&&wanted| fits(wanted, given))
                {
                    unvisited.remove(&wanted);
                    rest.start = wanted;
                    steps.push((wanted, given, came_by));
                    if let Some(holder) = partners[wanted] {
                        queue.push_back((holder, Some(steps.len() - 1)));
                        continue;
                    }
                    for (wanted, given, _) in
                        std::iter::successors(steps.last(), |step| Some(&steps[step.2?]))
                    {
                        partners[*wanted] = Some(*given);
                    }
                    return false;
                }
            }
            true
        });
        if unpaired.is_empty() || unpaired.len() == before {
            return partners;
        }
    }
}

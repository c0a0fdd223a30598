//! Makes a value of a type, within bounds.

use std::collections::{HashSet, VecDeque};

use super::bounds::Bounds;
use crate::model::random::Random;
use crate::model::{Type, Value};

/// `None` where the choices gave too few distinct words or floats.
pub fn make(random: &mut Random, kind: &Type, bounds: &Bounds) -> Option<Value> {
    Maker { random, bounds }.value(kind, 0)
}

struct Maker<'a> {
    random: &'a mut Random,
    bounds: &'a Bounds,
}

impl Maker<'_> {
    fn value(&mut self, kind: &Type, level: usize) -> Option<Value> {
        let bounds = self.bounds;
        Some(match kind {
            Type::Bool => self.random.flag().into(),
            Type::Int(_) => self.random.long(*bounds.ints.start(), *bounds.ints.end()).into(),
            Type::F32 | Type::F64 => {
                let (min, max) = (*bounds.floats.start(), *bounds.floats.end());
                let whole = self.random.long(min.floor() as i64, max.floor() as i64);
                ((whole as f64 * 100.0 + self.random.index(100) as f64) / 100.0)
                    .clamp(min, max)
                    .into()
            }
            Type::Char => self.random.pick(&bounds.alphabet).to_string().into(),
            Type::Str => {
                let letters = self.list(level, |maker| maker.value(&Type::Char, level + 1))?;
                let letters = if level == 0 { self.arrange(letters, level)? } else { letters };
                letters.iter().filter_map(Value::as_str).collect::<String>().into()
            }
            Type::Tree => self.tree(level)?,
            Type::Vec(row) if matches!(**row, Type::Vec(_)) => self.grid(row.item(0), level)?,
            _ => {
                let items = self.list(level, |maker| maker.value(kind.item(0), level + 1))?;
                self.sequence(items, kind.item(0), level)?
            }
        })
    }

    fn list<T>(
        &mut self,
        level: usize,
        mut item: impl FnMut(&mut Maker) -> Option<T>,
    ) -> Option<Vec<T>> {
        let (bounds, len) = (self.bounds, self.bounds.lens.get(level)?);
        self.random
            .list(*len.start(), *len.end(), |random| item(&mut Maker { random, bounds }))
            .into_iter()
            .collect()
    }

    /// Rows of one length. A column has a choice of its own that keeps it, so that shrinking can
    /// drop the column without moving any other cell's choices.
    fn grid(&mut self, cell: &Type, level: usize) -> Option<Value> {
        let len = self.bounds.lens.get(level + 1)?;
        let mut kept: Vec<bool> = (0..self.random.len(*len.start(), *len.end()))
            .map(|_| self.random.index(8) > 0)
            .collect();
        let lacking = len.start().saturating_sub(kept.iter().filter(|is_kept| **is_kept).count());
        kept.iter_mut()
            .filter(|is_kept| !**is_kept)
            .take(lacking)
            .for_each(|is_kept| *is_kept = true);
        let rows = self.list(level, |maker| {
            let cells: Vec<Value> =
                kept.iter().map(|_| maker.value(cell, level + 2)).collect::<Option<_>>()?;
            let mut row: Vec<Value> = cells
                .into_iter()
                .zip(&kept)
                .filter_map(|(cell, is_kept)| is_kept.then_some(cell))
                .collect();
            if !matches!(cell, Type::Vec(_) | Type::List | Type::Tree) {
                let columns = row.len();
                row = maker.arrange(row, level + 1).filter(|row| row.len() == columns)?;
            }
            Some(Value::List(row))
        });
        rows.map(Value::List)
    }

    fn sequence(&self, items: Vec<Value>, item: &Type, level: usize) -> Option<Value> {
        let is_innermost = !matches!(item, Type::List | Type::Tree);
        if is_innermost { self.arrange(items, level) } else { Some(items) }.map(Value::List)
    }

    /// Makes the items distinct and sorts them, as the bounds ask.
    fn arrange(&self, mut items: Vec<Value>, level: usize) -> Option<Vec<Value>> {
        if self.bounds.distinct {
            let mut seen = HashSet::new();
            let is_word = level + 1 < self.bounds.lens.len();
            let mut unseen = |item: Value| {
                std::iter::successors(Some(item), |item| self.next(item).filter(|_| !is_word))
                    .find(|item| seen.insert(item.to_string()))
            };
            items = items.into_iter().filter_map(&mut unseen).collect();
        }
        if self.bounds.sorted {
            items.sort_by(Value::order);
        }
        self.bounds.lens[level].contains(&items.len()).then_some(items)
    }

    /// The next scalar, round and round. The bounds keep a distinct list shorter than one round.
    fn next(&self, item: &Value) -> Option<Value> {
        let (ints, alphabet) = (&self.bounds.ints, &self.bounds.alphabet);
        Some(match item {
            Value::Bool(flag) => (!flag).into(),
            Value::Int(int) if *int < i128::from(*ints.end()) => Value::Int(int + 1),
            Value::Int(_) => (*ints.start()).into(),
            Value::Str(letter) => {
                alphabet[(alphabet.iter().position(|known| letter.starts_with(*known))? + 1)
                    % alphabet.len()]
                .to_string()
                .into()
            }
            _ => return None,
        })
    }

    /// Each node goes into one of the open slots, and values go to the nodes in in-order, so that
    /// sorted values make a search tree.
    fn tree(&mut self, level: usize) -> Option<Value> {
        let mut children: Vec<[Option<usize>; 2]> = Vec::new();
        let mut open: Vec<(usize, usize)> = Vec::new();
        let values = self.list(level, |maker| {
            let node = children.len();
            let slot = maker.random.index(open.len().max(1));
            if node > 0 {
                let (parent, side) = open.swap_remove(slot);
                children[parent][side] = Some(node);
            }
            children.push([None; 2]);
            open.extend([(node, 0), (node, 1)]);
            maker.value(&Type::I32, level + 1)
        })?;
        let mut values = self.arrange(values, level)?;
        let root = (!values.is_empty()).then_some(0);
        if self.bounds.sorted {
            for (value, node) in values.clone().into_iter().zip(in_order(&children, root)) {
                values[node] = value;
            }
        }
        let (mut slots, mut queue) = (Vec::new(), VecDeque::from([root]));
        while let Some(slot) = queue.pop_front() {
            slots.push(slot.map_or(Value::Null, |node| values[node].clone()));
            queue.extend(slot.into_iter().flat_map(|node| children[node]));
        }
        slots.truncate(
            slots.iter().rposition(|slot| *slot != Value::Null).map_or(0, |last| last + 1),
        );
        Some(Value::List(slots))
    }
}

fn in_order(children: &[[Option<usize>; 2]], root: Option<usize>) -> Vec<usize> {
    let (mut order, mut above, mut next) = (Vec::new(), Vec::new(), root);
    loop {
        above.extend(std::iter::successors(next, |&node| children[node][0]));
        let Some(node) = above.pop() else { return order };
        order.push(node);
        next = children[node][1];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::fit::fit;
    use crate::problem::Constraints;

    /// Values from fresh choices, and from arbitrary ones such as shrinking makes.
    fn samples(kind: &Type, constraints: &Constraints) -> Vec<Value> {
        let bounds = Bounds::new(constraints, kind).unwrap();
        let fresh = (0..300).map(|seed| Random::fresh(seed, seed % 12));
        let arbitrary = (0..300).map(|seed| {
            Random::replay((0..seed % 40).map(|step| (seed * 7 + step * step) % 5).collect())
        });
        let values: Vec<Value> = fresh
            .chain(arbitrary)
            .filter_map(|mut random| make(&mut random, kind, &bounds))
            .collect();
        assert!(
            values.len() > 200
                && values
                    .iter()
                    .all(|value| fit(value, kind).is_ok_and(|fitted| *fitted == *value))
        );
        values
    }

    fn between(min: i32, max: i32) -> Constraints {
        Constraints { min: Some(min.into()), max: Some(max.into()), ..Constraints::default() }
    }

    #[test]
    fn a_full_range_of_distinct_numbers_is_a_permutation() {
        let constraints =
            Constraints { min_len: vec![4], distinct: true, sorted: true, ..between(-1, 2) };
        assert!(
            samples(&Type::List, &constraints).iter().all(|list| *list == vec![-1, 0, 1, 2].into())
        );
    }

    #[test]
    fn grids_are_rectangular_and_within_their_lengths() {
        let constraints = Constraints {
            min_len: vec![1, 2],
            max_len: vec![3, 4],
            alphabet: vec!['0', '1'],
            ..Constraints::default()
        };
        for grid in samples(&Type::vec(Type::vec(Type::Char)), &constraints) {
            let lens: Vec<usize> =
                grid.as_list().unwrap().iter().map(|row| row.as_list().unwrap().len()).collect();
            assert!(
                (1..=3).contains(&lens.len())
                    && (2..=4).contains(&lens[0])
                    && lens.iter().all(|len| *len == lens[0]),
                "{grid}"
            );
            assert!(grid.to_string().chars().all(|character| "[],\"01".contains(character)));
        }
    }

    #[test]
    fn distinct_words_may_repeat_their_letters() {
        let all = samples(
            &Type::vec(Type::Str),
            &Constraints { distinct: true, sorted: true, ..Constraints::default() },
        );
        assert!(all.iter().all(|words| {
            words.as_list().unwrap().is_sorted_by(|one, next| one.order(next).is_lt())
        }));
        assert!(all.iter().any(|words| words.to_string().contains("aa")));
    }

    #[test]
    fn a_sorted_tree_is_a_search_tree() {
        for tree in
            samples(&Type::Tree, &Constraints { distinct: true, sorted: true, ..between(0, 30) })
        {
            let mut ranges: VecDeque<_> = std::iter::once(0..31).collect();
            for slot in tree.as_list().unwrap() {
                let range = ranges.pop_front().unwrap();
                if let Some(value) = slot.as_index() {
                    assert!(range.contains(&value), "{tree}");
                    ranges.extend([range.start..value, value + 1..range.end]);
                }
            }
        }
    }

    #[test]
    fn impossible_and_misplaced_constraints_are_refused() {
        let refusal = |constraints, kind| Bounds::new(&constraints, &kind).unwrap_err();
        assert!(refusal(between(3, 1), Type::I32).contains("`min` is above `max`"));
        assert!(refusal(between(1, 3), Type::Str).contains("cannot apply"));
        assert!(
            refusal(Constraints { min_len: vec![4], distinct: true, ..between(1, 3) }, Type::List)
                .contains("cannot be chosen from 3")
        );
    }
}

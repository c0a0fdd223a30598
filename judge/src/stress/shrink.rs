//! Simplifies a list of choices while it keeps failing. It knows nothing of what they make.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use std::time::Instant;

use crate::error::Result;

/// The longest run of choices that is tried at every position: about one item of a list.
const LONGEST_ITEM: usize = 12;
/// How far back from a removed item its list's length may have been chosen.
const LENGTH_REACH: usize = 40;

/// Fewer choices are simpler, and then smaller ones.
pub fn is_simpler(one: &[u64], other: &[u64]) -> bool {
    (one.len(), one) < (other.len(), other)
}

/// `trial` gives the choices that were really used, if they are simpler and still fail.
pub fn shrink(
    choices: Vec<u64>,
    deadline: Instant,
    trial: impl FnMut(&[u64]) -> Result<Option<Vec<u64>>>,
) -> Result<Vec<u64>> {
    let mut search = Search {
        best: choices,
        trial,
        tried: HashSet::new(),
        hasher: RandomState::new(),
        deadline,
    };
    loop {
        let before = search.best.clone();
        search.remove_runs()?;
        search.lower_each()?;
        if search.best == before {
            search.lower_equal_ones()?;
            search.remove_and_shorten()?;
        }
        if search.best == before || search.is_late() {
            return Ok(search.best);
        }
    }
}

struct Search<F> {
    best: Vec<u64>,
    trial: F,
    tried: HashSet<u64>,
    hasher: RandomState,
    deadline: Instant,
}

impl<F: FnMut(&[u64]) -> Result<Option<Vec<u64>>>> Search<F> {
    /// Tries an edit of the best choices, and says whether it was kept.
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<u64>)) -> Result<bool> {
        if self.is_late() {
            return Ok(false);
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        let is_new = is_simpler(&candidate, &self.best)
            && self.tried.insert(self.hasher.hash_one(&candidate));
        let kept = if is_new { (self.trial)(&candidate)? } else { None };
        Ok(kept.map(|used| self.best = used).is_some())
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn remove_runs(&mut self) -> Result<()> {
        let halves = std::iter::successors(Some(self.best.len() / 2), |len| Some(len / 2))
            .take_while(|&len| len > LONGEST_ITEM);
        for len in halves.chain((1..=LONGEST_ITEM).rev()).collect::<Vec<_>>() {
            let mut start = 0;
            while start + len <= self.best.len() {
                if !self.attempt(|choices| drop(choices.drain(start..start + len)))? {
                    start += if len > LONGEST_ITEM { len / 4 } else { 1 };
                }
            }
        }
        Ok(())
    }

    fn lower_each(&mut self) -> Result<()> {
        for at in 0..self.best.len() {
            self.lower(&[at])?;
        }
        Ok(())
    }

    /// A failure that needs two equal items survives only if both change at once.
    fn lower_equal_ones(&mut self) -> Result<()> {
        for at in 0..self.best.len() {
            if self.is_late() {
                break;
            }
            let equal: Vec<usize> =
                (at..self.best.len()).filter(|&other| self.best[other] == self.best[at]).collect();
            self.lower(&equal)?;
            for other in equal.into_iter().skip(1).take(LONGEST_ITEM) {
                self.lower(&[at, other])?;
            }
        }
        Ok(())
    }

    /// Sets these positions to one value: the smallest few in turn, then by halving the distance.
    fn lower(&mut self, positions: &[usize]) -> Result<()> {
        let Some(mut failing) = positions.first().and_then(|&at| self.best.get(at)).copied() else {
            return Ok(());
        };
        let mut lowest_untried = 0;
        while lowest_untried < failing {
            let value = if lowest_untried < 3 {
                lowest_untried
            } else {
                lowest_untried.midpoint(failing - 1)
            };
            let set = |choices: &mut Vec<u64>| {
                positions
                    .iter()
                    .filter(|&&at| at < choices.len())
                    .copied()
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|at| choices[at] = value)
            };
            if self.attempt(set)? { failing = value } else { lowest_untried = value + 1 }
        }
        Ok(())
    }

    /// Where a length was chosen first, an item goes only if that length drops with it.
    fn remove_and_shorten(&mut self) -> Result<()> {
        for length_at in 0..self.best.len() {
            for (start, len) in (length_at + 1..length_at + LENGTH_REACH)
                .flat_map(|start| (1..=4).map(move |len| (start, len)))
            {
                if start + len <= self.best.len() && self.best[length_at] > 0 {
                    self.attempt(|choices| {
                        choices[length_at] -= 1;
                        choices.drain(start..start + len);
                    })?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::random::Random;

    /// Shrinks the first twenty failing inputs, and gives what they end as.
    fn smallest(make: fn(&mut Random) -> Vec<i32>, fails: fn(&[i32]) -> bool) -> HashSet<Vec<i32>> {
        let run = |mut random: Random| fails(&make(&mut random)).then(|| random.into_choices());
        let shrunk = |mut best: Vec<u64>| {
            let choices = shrink(
                best.clone(),
                Instant::now() + std::time::Duration::from_secs(3600),
                |candidate| {
                    let used = run(Random::replay(candidate.to_vec()))
                        .filter(|used| is_simpler(used, &best));
                    Ok(used.inspect(|used| best.clone_from(used)))
                },
            );
            make(&mut Random::replay(choices.unwrap()))
        };
        (0..5000).filter_map(|seed| run(Random::fresh(seed, 30))).take(20).map(shrunk).collect()
    }

    #[test]
    fn a_list_loses_every_item_that_the_failure_does_not_need() {
        let found = smallest(
            |random| random.list(0, 30, |random| random.int(-1000, 1000)),
            |list| list.iter().any(|&item| item <= -17),
        );
        assert_eq!(found, HashSet::from([vec![-17]]));
    }

    #[test]
    fn equal_items_shrink_together_also_after_a_chosen_length() {
        let found = smallest(
            |random| (0..random.len(0, 9)).map(|_| random.int(5, 50)).collect(),
            |list| list.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 6),
        );
        assert_eq!(found, HashSet::from([vec![7, 7]]));
    }
}

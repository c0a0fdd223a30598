//! The source of a generator's choices. The judge and its workers share this file.
//!
//! Every choice is recorded as a number, and a smaller number is a simpler choice. To shrink an
//! input, the judge replays the generator on fewer or smaller numbers, so the result is always
//! something that the generator could have made.

/// Random choices that can be replayed.
#[derive(Debug)]
pub struct Random {
    source: Source,
    made: Vec<u64>,
}

#[derive(Debug)]
enum Source {
    Fresh { state: u64, size: u64 },
    Replay(std::vec::IntoIter<u64>),
    Uniform { state: u64 },
}

impl Random {
    /// New choices. Lengths and most magnitudes stay within `size` of their simplest value.
    #[doc(hidden)]
    pub fn fresh(seed: u64, size: u64) -> Self {
        Self { source: Source::Fresh { state: seed, size }, made: Vec::new() }
    }

    /// The given choices, and the simplest ones once those run out.
    #[doc(hidden)]
    pub fn replay(choices: Vec<u64>) -> Self {
        Self { source: Source::Replay(choices.into_iter()), made: Vec::new() }
    }

    /// Choices in which every number and length is as likely as the others. They are not recorded.
    ///
    /// Digests pin what generated cases draw from this, so its numbers must never change.
    #[doc(hidden)]
    pub fn uniform(seed: u64) -> Self {
        Self { source: Source::Uniform { state: seed }, made: Vec::new() }
    }

    /// The choices made so far, which replay to the same input.
    #[doc(hidden)]
    pub fn into_choices(self) -> Vec<u64> {
        self.made
    }

    /// A number from `min` to `max`, both included. It is uniform in a generated case; under
    /// `stress` it is mostly near zero, and sometimes a bound.
    #[track_caller]
    pub fn int(&mut self, min: i32, max: i32) -> i32 {
        self.long(min.into(), max.into()) as i32
    }

    /// As [`Random::int`], for 64 bits.
    #[track_caller]
    pub fn long(&mut self, min: i64, max: i64) -> i64 {
        assert!(min <= max, "no number lies between {min} and {max}");
        if let Source::Uniform { state } = &mut self.source {
            return min.wrapping_add_unsigned(up_to(next(state), max.abs_diff(min)));
        }
        let origin = 0.clamp(min, max);
        let (below, above) = (origin.abs_diff(min), origin.abs_diff(max));
        // The sign is a choice of its own, so that halving a distance never flips it.
        let downwards = if below > 0 && above > 0 { self.flag() } else { below > 0 };
        let reach = if downwards { below } else { above };
        let distance = self.choose(reach, |roll, size| match roll % 32 {
            0 if size > 3 => reach,
            1..=3 if size > 3 => up_to(roll >> 5, reach),
            4..=15 => up_to(roll >> 5, reach.min(size).min(3)),
            _ => up_to(roll >> 5, reach.min(size)),
        });
        if downwards {
            origin.wrapping_sub_unsigned(distance)
        } else {
            origin.wrapping_add_unsigned(distance)
        }
    }

    /// A length from `min` to `max`, both included. Under `stress` it grows as the run goes on.
    #[track_caller]
    pub fn len(&mut self, min: usize, max: usize) -> usize {
        assert!(min <= max, "no length lies between {min} and {max}");
        let reach = (max - min) as u64;
        min + self.choose(reach, |roll, size| up_to(roll, reach.min(size))) as usize
    }

    /// A position below `len`, each as likely as the others.
    #[track_caller]
    pub fn index(&mut self, len: usize) -> usize {
        assert!(len > 0, "an empty list has no index");
        let last = len as u64 - 1;
        self.choose(last, |roll, _| up_to(roll, last)) as usize
    }

    /// `true` or `false`.
    pub fn flag(&mut self) -> bool {
        self.index(2) == 1
    }

    /// One of `items`.
    #[track_caller]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.index(items.len())]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len().saturating_sub(1) {
            let other = first + self.index(items.len() - first);
            items.swap(first, other);
        }
    }

    /// A list of `min_len` to `max_len` items. Unlike a loop over [`Random::len`], it can shrink
    /// by losing any one item.
    #[track_caller]
    pub fn list<T>(
        &mut self,
        min_len: usize,
        max_len: usize,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        assert!(min_len <= max_len, "no length lies between {min_len} and {max_len}");
        let aim = match &mut self.source {
            Source::Fresh { state, size } => {
                min_len + up_to(next(state), (*size).min((max_len - min_len) as u64)) as usize
            }
            Source::Uniform { state } => {
                min_len + up_to(next(state), (max_len - min_len) as u64) as usize
            }
            Source::Replay(_) => 0,
        };
        let mut items = Vec::new();
        loop {
            // Each item follows a choice to go on, also where the bounds leave no choice.
            let goes_on = self.choose(1, |_, _| (items.len() < aim).into()) == 1;
            if items.len() == max_len || (!goes_on && items.len() >= min_len) {
                return items;
            }
            items.push(item(self));
        }
    }

    /// Records a choice up to `max`: the replayed one, or what `fresh` makes of a roll and the size.
    fn choose(&mut self, max: u64, fresh: impl FnOnce(u64, u64) -> u64) -> u64 {
        let choice = match &mut self.source {
            Source::Fresh { state, size } => fresh(next(state), *size),
            Source::Replay(choices) => choices.next().unwrap_or(0).min(max),
            Source::Uniform { state } => return fresh(next(state), u64::MAX),
        };
        self.made.push(choice);
        choice
    }
}

fn up_to(mut roll: u64, max: u64) -> u64 {
    ((u128::from(next(&mut roll)) * (u128::from(max) + 1)) >> 64) as u64
}

/// SplitMix64.
fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

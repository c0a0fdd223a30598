//! Random arrays, strings and grids, of exact sizes.

use std::collections::{HashMap, HashSet};

use crate::random::Random;

/// `a` to `z`.
pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
/// `A` to `Z`.
pub const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// `a` to `z`, then `A` to `Z`.
pub const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// `0` to `9`.
pub const DIGITS: &str = "0123456789";
/// The ASCII characters from the space to `~`.
pub const PRINTABLE: &str = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";

impl Random {
    /// `true` in `percent` of 100 draws.
    pub fn chance(&mut self, percent: usize) -> bool {
        99 - self.index(100) < percent
    }

    /// A number from `min` to `max` with at most `decimals` digits after the point.
    #[track_caller]
    pub fn float(&mut self, min: f64, max: f64, decimals: u32) -> f64 {
        let scale = 10_i64.pow(decimals) as f64;
        self.long((min * scale).ceil() as i64, (max * scale).floor() as i64) as f64 / scale
    }

    /// `len` numbers from `min` to `max`.
    #[track_caller]
    pub fn ints(&mut self, len: usize, min: i32, max: i32) -> Vec<i32> {
        let mut numbers = Vec::with_capacity(len);
        for _ in 0..len {
            numbers.push(self.int(min, max));
        }
        numbers
    }

    /// As [`Random::ints`], in ascending order.
    #[track_caller]
    pub fn sorted(&mut self, len: usize, min: i32, max: i32) -> Vec<i32> {
        ascending(self.ints(len, min, max))
    }

    /// `len` different numbers from `min` to `max`, in a random order.
    #[track_caller]
    pub fn distinct(&mut self, len: usize, min: i32, max: i32) -> Vec<i32> {
        let (low, count) = (i64::from(min), (i64::from(max) - i64::from(min) + 1).max(0));
        assert!(len as i64 <= count, "there are not {len} numbers from {min} to {max}");
        // Counting from the number nearest to zero makes that the simplest choice.
        let origin = i64::from(0.max(min).min(max)) - low;
        let offsets = self.sample(len, count);
        offsets.iter().map(|offset| (low + (origin + offset) % count) as i32).collect()
    }

    /// As [`Random::distinct`], in ascending order.
    #[track_caller]
    pub fn sorted_distinct(&mut self, len: usize, min: i32, max: i32) -> Vec<i32> {
        ascending(self.distinct(len, min, max))
    }

    /// The numbers below `len`, in a random order.
    pub fn permutation(&mut self, len: usize) -> Vec<i32> {
        let mut numbers: Vec<i32> = (0..len as i32).collect();
        self.shuffle(&mut numbers);
        numbers
    }

    /// `len` characters of `alphabet`. One that it holds twice comes twice as often.
    #[track_caller]
    pub fn chars(&mut self, len: usize, alphabet: &str) -> Vec<char> {
        let alphabet: Vec<char> = alphabet.chars().collect();
        let mut characters = Vec::with_capacity(len);
        for _ in 0..len {
            characters.push(*self.pick(&alphabet));
        }
        characters
    }

    /// As [`Random::chars`], as a string.
    #[track_caller]
    pub fn string(&mut self, len: usize, alphabet: &str) -> String {
        self.chars(len, alphabet).into_iter().collect()
    }

    /// `count` strings of `min_len` to `max_len` characters.
    pub fn words(
        &mut self,
        count: usize,
        min_len: usize,
        max_len: usize,
        alphabet: &str,
    ) -> Vec<String> {
        let word = |_| {
            let len = self.len(min_len, max_len);
            self.string(len, alphabet)
        };
        (0..count).map(word).collect()
    }

    /// As [`Random::words`] without its repeats, so there may be fewer than `count`.
    pub fn distinct_words(
        &mut self,
        count: usize,
        min_len: usize,
        max_len: usize,
        alphabet: &str,
    ) -> Vec<String> {
        let (mut words, mut seen) = (Vec::new(), HashSet::new());
        // Short words run out, so the draws are limited.
        for _ in 0..count * 20 {
            let len = self.len(min_len, max_len);
            let word = self.string(len, alphabet);
            if seen.insert(word.clone()) {
                words.push(word);
            }
            if words.len() == count {
                break;
            }
        }
        words
    }

    /// `rows` arrays of `columns` numbers from `min` to `max`.
    pub fn grid(&mut self, rows: usize, columns: usize, min: i32, max: i32) -> Vec<Vec<i32>> {
        (0..rows).map(|_| self.ints(columns, min, max)).collect()
    }

    /// `rows` arrays of `columns` characters of `alphabet`.
    pub fn char_grid(&mut self, rows: usize, columns: usize, alphabet: &str) -> Vec<Vec<char>> {
        (0..rows).map(|_| self.chars(columns, alphabet)).collect()
    }

    /// `count` pairs `[start, end]` within `min` to `max`, each with `end - start` from
    /// `min_len` to `max_len`.
    #[track_caller]
    pub fn intervals(
        &mut self,
        count: usize,
        min: i32,
        max: i32,
        min_len: i32,
        max_len: i32,
    ) -> Vec<Vec<i32>> {
        let mut intervals = Vec::with_capacity(count);
        for _ in 0..count {
            let len = self.int(min_len, max_len.min(max.saturating_sub(min)));
            let start = self.int(min, max - len);
            intervals.push(vec![start, start + len]);
        }
        intervals
    }

    /// `len` different numbers below `count`: the start of a shuffle that is never written out.
    pub(super) fn sample(&mut self, len: usize, count: i64) -> Vec<i64> {
        let mut moved: HashMap<i64, i64> = HashMap::new();
        let mut taken = Vec::with_capacity(len);
        for first in 0..len as i64 {
            let other = self.long(first, count - 1);
            let displaced = moved.get(&first).copied().unwrap_or(first);
            taken.push(moved.insert(other, displaced).unwrap_or(other));
        }
        taken
    }
}

fn ascending(mut numbers: Vec<i32>) -> Vec<i32> {
    numbers.sort_unstable();
    numbers
}

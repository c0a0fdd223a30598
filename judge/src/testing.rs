//! What the property tests share.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// `original` with a few stretches replaced by arbitrary bytes, or by text that parsers react to.
pub fn mangled(original: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    const PIECES: [&str; 20] = [
        "", "\"", "'", "\\", "[", "]", "{", "}", "(", ",", ":", "\n", "\r", "/*", "```", "1e999",
        "-", "\u{a0}", "，", "\\ud800",
    ];
    let original = original.into();
    let piece =
        prop_oneof![4 => select(&PIECES[..]).prop_map(Vec::from), 1 => vec(any::<u8>(), 1..3)];
    vec((any::<Index>(), 0..6_usize, piece), 1..4).prop_map(move |edits| {
        edits.into_iter().fold(original.clone(), |mut bytes, (start, len, piece)| {
            let start = start.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + len), piece);
            bytes
        })
    })
}

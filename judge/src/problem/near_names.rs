//! Which known problem a name that fits none may stand for.

use crate::model::names;

/// From this many letters on, a name may have two typing errors.
const LONG_NAME: usize = 12;
const SEQUELS: [&str; 9] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/// The name that `typed` is a part of, or mostly agrees with.
pub fn likely<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let folded = names::fold(typed);
    // Many names start with the same word, which alone satisfies `names::nearest`.
    let is_alike = |name: &&str| {
        let name = names::fold(name);
        name.contains(&folded)
            || folded.contains(&name)
            || 3 * strsim::osa_distance(&folded, &name) <= name.len()
    };
    names::nearest(typed, known.filter(is_alike))
}

/// The name that `typed` is but for a typing error.
pub fn mistyped<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let folded = names::fold(typed);
    let most = if folded.chars().count() < LONG_NAME { 1 } else { 2 };
    let (distance, name) =
        known.map(|name| (strsim::osa_distance(&folded, &names::fold(name)), name)).min()?;
    (distance <= most && family(name) != family(typed)).then_some(name)
}

/// What a problem's name shares with those of its sequels and its opposite.
fn family(name: &str) -> String {
    let name = name.to_lowercase();
    let stem = name.rsplit_once(['-', '_']).filter(|(_, last)| SEQUELS.contains(last));
    let stem = stem.map_or(name.as_str(), |(stem, _)| stem);
    names::fold(stem).replace(char::is_numeric, "").replace("min", "max")
}

#[cfg(test)]
mod tests {
    use super::*;

    const KNOWN: [&str; 5] =
        ["two-sum", "3sum", "jump-game-ii", "maximum-depth-of-tree", "find-median-from-stream"];

    #[test]
    fn only_a_typing_error_casts_doubt_on_a_new_name() {
        for (typed, meant) in [
            ("two-smu", Some("two-sum")),
            ("jump-gane-ii", Some("jump-game-ii")),
            ("find-medain-from-strem", Some("find-median-from-stream")),
            ("find-median", None),
            ("two-sum-iv", None),
            ("jump-game-iii", None),
            ("4sum", None),
            ("minimum-depth-of-tree", None),
        ] {
            assert_eq!(mistyped(typed, KNOWN.into_iter()), meant, "{typed}");
        }
    }

    #[test]
    fn a_first_word_in_common_is_no_likeness() {
        assert_eq!(likely("find-median", KNOWN.into_iter()), Some("find-median-from-stream"));
        assert_eq!(likely("find-common-characters", KNOWN.into_iter()), None);
    }
}

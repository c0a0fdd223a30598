//! Matching names as people spell them, and putting them into sentences.

use std::fmt::Display;

/// `name` without case, `-` or `_`: `findLUSlength` and `find_lu_slength` fold to the same text.
pub fn fold(name: &str) -> String {
    folded(name).collect()
}

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.strip_prefix("r#")
        .unwrap_or(name)
        .chars()
        .filter(|c| !matches!(c, '-' | '_'))
        .flat_map(char::to_lowercase)
}

pub fn same(one: &str, other: &str) -> bool {
    one == other || folded(one).eq(folded(other))
}

/// The known name that `typed` is most likely a slip for. With no slip, one of the two may be the
/// start of the other, if that is half of it or a long word.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONG_WORD: usize = 6;
    let folded = fold(typed);
    let rank = |name: &'a str| {
        let known = fold(name);
        let (short, long) =
            if known.len() < folded.len() { (&known, &folded) } else { (&folded, &known) };
        let is_start =
            long.starts_with(short) && short.len() >= long.len().div_ceil(2).min(LONG_WORD);
        let by_start = is_start.then_some((true, long.len() - short.len()));
        Some((wrong_letters(&folded, &known).map(|count| (false, count)).or(by_start)?, name))
    };
    known.into_iter().filter_map(rank).min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

/// Whether a few wrong letters at most set `typed` apart from `known`: one in three, up to three.
pub fn is_slip(typed: &str, known: &str) -> bool {
    wrong_letters(&fold(typed), &fold(known)).is_some()
}

fn wrong_letters(typed: &str, known: &str) -> Option<usize> {
    let most = (typed.len().max(known.len()) / 3).min(3);
    let may_be_few = typed.len().abs_diff(known.len()) <= most;
    may_be_few.then(|| strsim::osa_distance(typed, known)).filter(|count| *count <= most)
}

/// "did you mean `x`?" where a known name is near, else a list of the first few.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(typed, known.clone()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("the choices are {}", list(known)),
    }
}

/// "`a`, `b` and `c`", cut short where there are many.
pub fn list(names: impl IntoIterator<Item = impl Display>) -> String {
    const MOST: usize = 20;
    let mut names = names.into_iter();
    let mut shown: Vec<String> =
        names.by_ref().take(MOST).map(|name| format!("`{name}`")).collect();
    match names.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    match shown.split_last() {
        None => "none".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `solveNQueens` as `solve_n_queens`.
pub fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for (index, character) in name.char_indices() {
        let starts_word = character.is_uppercase()
            && index > 0
            && (name[..index].ends_with(|last: char| last.is_lowercase() || last.is_numeric())
                || (!snake.ends_with('_')
                    && name[index..].chars().nth(1).is_some_and(char::is_lowercase)));
        snake.extend(starts_word.then_some('_').into_iter().chain(character.to_lowercase()));
    }
    snake
}

/// `getMin` as `GetMin`.
pub fn capitalised(name: &str) -> String {
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}

/// `solve_n_queens` as `solveNQueens`.
pub fn camel_case(name: &str) -> String {
    let mut words = name.trim_start_matches("r#").split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |camel, word| camel + &capitalised(word))
}

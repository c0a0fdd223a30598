//! What a file's name, its folder's name and its header say about its problem.

use std::path::Path;

use crate::model::names;

/// What tools put before a number, longest first where one starts another.
const PREFIXES: [&str; 11] =
    ["leetcode", "question", "solution", "problem", "lc", "no", "n", "p", "q", "s", ""];
/// The names of files that leave it to their folder to name the problem.
const PLAIN_NAMES: [&str; 5] = ["solution", "submission", "main", "mod", "lib"];

#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    pub number: Option<u32>,
    /// Words joined by `-`, in lower case. It may be empty, or no problem's.
    pub slug: String,
    pub place: Place,
    /// It is surely meant as a problem's, unlike the 2 in `2.rs` or in `02-faster.rs`.
    pub is_firm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// A line that an editor's extension wrote.
    Header,
    FileName,
    Link,
    /// The folder of a file with a name such as `solution.rs`.
    OwnFolder,
    Folder,
}

/// The clues, the most telling first.
pub fn find(path: &Path, text: &str) -> Vec<Clue> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_plain = PLAIN_NAMES.iter().any(|name| stem.to_lowercase().starts_with(name));
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = whole.ancestors().skip(1).filter_map(Path::file_name).find(|name| *name != "src");
    let place = if is_plain { Place::OwnFolder } else { Place::Folder };
    let mut clues: Vec<Clue> = text.lines().find_map(header).into_iter().collect();
    clues.push(of_name(&stem, Place::FileName));
    clues.extend(text.lines().find_map(link));
    clues.extend(folder.map(|name| of_name(&name.to_string_lossy(), place)));
    clues
}

impl Clue {
    /// Whether the slug is that name, or the start of it.
    pub fn starts(&self, name: &str) -> bool {
        !self.slug.is_empty() && names::fold(name).starts_with(&names::fold(&self.slug))
    }

    /// Whether the slug is like `two-sum-ii`, which `two-sum` cannot be the problem of.
    pub fn is_sequel(&self) -> bool {
        ["-ii", "-iii", "-iv"].iter().any(|numeral| self.slug.ends_with(numeral))
    }
}

fn of_name(name: &str, place: Place) -> Clue {
    let is_separator = |c: char| !c.is_alphanumeric();
    let name = name.trim_start_matches(is_separator);
    let numbered = PREFIXES.iter().find_map(|prefix| {
        let (start, rest) = name.split_at_checked(prefix.len())?;
        let rest = rest.trim_start_matches(is_separator);
        let (digits, rest) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        // `3sum` is a slug, `2024-01-05` a date, and `solution2` a second try.
        let is_number = start.eq_ignore_ascii_case(prefix)
            && (1..=4).contains(&digits.len())
            && (rest.is_empty() || rest.contains(char::is_alphabetic))
            && (digits.len() > 1
                || !rest.starts_with(char::is_alphabetic)
                || rest.contains(|c: char| c.is_uppercase()) && rest.len() > 3)
            && (*prefix != "solution" || digits.len() > 2);
        Some((digits, rest)).filter(|_| is_number)
    });
    let (digits, words) = numbered.unwrap_or(("", name));
    let slug = slug(words);
    let is_firm = !digits.is_empty() && (digits.len() > 2 || slug.contains('-'));
    Clue { number: digits.parse().ok(), slug, place, is_firm: is_firm && place != Place::Folder }
}

fn slug(words: &str) -> String {
    let words = names::snake_case(words);
    let words = words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// As in `@lc app=leetcode id=1 lang=rust`.
fn header(line: &str) -> Option<Clue> {
    let (_, fields) = line.split_once("@lc ")?;
    let number =
        fields.split_whitespace().find_map(|field| field.strip_prefix("id="))?.parse().ok()?;
    Some(Clue { number: Some(number), slug: String::new(), place: Place::Header, is_firm: true })
}

fn link(line: &str) -> Option<Clue> {
    let (site, rest) = line.split_once("/problems/")?;
    let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
    let is_leetcode =
        ["leetcode.com", "leetcode.cn", "leetcode-cn.com"].iter().any(|host| site.ends_with(host));
    (is_leetcode && !name.is_empty()).then(|| Clue {
        number: None,
        slug: slug(name),
        place: Place::Link,
        is_firm: true,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_people_and_tools_write_them() {
        for (name, number, slug, is_firm) in [
            ("0001-two-sum", Some(1), "two-sum", true),
            ("p0001_two_sum", Some(1), "two-sum", true),
            ("1.two-sum", Some(1), "two-sum", true),
            ("1. Two Sum", Some(1), "two-sum", true),
            ("[1]Two Sum", Some(1), "two-sum", true),
            ("_1TwoSum", Some(1), "two-sum", true),
            ("LeetCode_167", Some(167), "", true),
            ("0015-3sum", Some(15), "3sum", true),
            ("1.两数之和", Some(1), "两数之和", false),
            ("02-faster", Some(2), "faster", false),
            ("HouseRobberII", None, "house-robber-ii", false),
            ("3sum", None, "3sum", false),
            ("3Sum", None, "3-sum", false),
            ("solution2", None, "solution2", false),
            ("n_queens", None, "n-queens", false),
            ("2024-01-05", None, "2024-01-05", false),
        ] {
            let place = Place::FileName;
            assert_eq!(of_name(name, place), Clue { number, slug: slug.into(), place, is_firm });
        }
    }
}

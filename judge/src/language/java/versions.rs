//! Tells from `javac`'s diagnostics that a file needs a newer JDK.

/// What `javac` says of syntax that it does not have yet, the release that does, and its name.
const SYNTAX: [(&str, u32, &str); 7] = [
    ("'_' is a keyword", 22, "`_` as a name"),
    ("'_' used as an identifier", 22, "`_` as a name"),
    ("underscore keyword '_'", 22, "`_` as a name"),
    ("unnamed variables are a preview", 22, "`_` as a name"),
    ("patterns in switch statements are a preview", 21, "a pattern in a `switch`"),
    ("null in switch cases is a preview", 21, "`case null`"),
    ("record patterns are a preview", 21, "a record pattern"),
];

const SEQUENCED: &[&str] =
    &["List", "ArrayList", "Stack", "Vector", "LinkedHashSet", "TreeSet", "SortedSet"];
const ENDS: &[&str] = &["addFirst", "addLast", "getFirst", "getLast", "removeFirst", "removeLast"];
const ENTRIES: &[&str] =
    &["firstEntry", "lastEntry", "pollFirstEntry", "pollLastEntry", "putFirst", "putLast"];

/// Classes, their new methods, and the release that added those.
const LIBRARY: [(&[&str], &[&str], u32); 7] = [
    (SEQUENCED, ENDS, 21),
    (SEQUENCED, &["reversed"], 21),
    (&["Deque", "ArrayDeque", "LinkedList", "LinkedHashMap", "TreeMap"], &["reversed"], 21),
    (&["LinkedHashMap"], ENTRIES, 21),
    (&["Math"], &["clamp"], 21),
    (&["Math"], &["ceilDiv", "ceilMod"], 18),
    (&["StringBuilder"], &["repeat"], 21),
];

/// The newest release that the diagnostics call for, and what needs it.
pub fn needed(diagnostics: &str) -> Option<(u32, String)> {
    let lines: Vec<_> = diagnostics.lines().map(str::trim).collect();
    let errors = || lines.iter().filter(|line| line.contains(": error: "));
    let syntax = SYNTAX.iter().filter(|(sign, ..)| errors().any(|line| line.contains(sign)));
    let methods = lines.windows(2).filter_map(|pair| {
        let method = pair[0].strip_prefix("symbol:")?.trim().strip_prefix("method ")?;
        let (method, _) = method.split_once('(')?;
        // A variable's or a class's type comes last, before any type arguments.
        let class =
            pair[1].strip_prefix("location:")?.split('<').next()?.rsplit([' ', '.']).next()?;
        let has = |(classes, methods, _): &&(&[&str], &[&str], u32)| {
            classes.contains(&class) && methods.contains(&method)
        };
        Some((LIBRARY.iter().find(has)?.2, format!("`{class}.{method}`")))
    });
    syntax.map(|&(_, release, what)| (release, what.to_owned())).chain(methods).max()
}

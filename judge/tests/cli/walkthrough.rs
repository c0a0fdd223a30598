//! The README's walk-through, run as it is written.

use std::fs;

use crate::project::{Project, checkout};

const MANUAL: &str = "README.md";
const HEADING: &str = "## From an empty folder to Accepted\n";

/// A `console` block holds commands and what they print. Any other block is the contents of the
/// file that the text before it names last.
#[test]
fn goes_from_an_empty_folder_to_accepted() {
    let manual = fs::read_to_string(checkout(MANUAL)).unwrap().replace('\r', "");
    let section = manual.split_once(HEADING).unwrap().1.split("\n## ").next().unwrap();
    let parts: Vec<&str> = section.split("```").collect();
    let (project, mut printed) = (Project::new(), String::new());
    for [prose, block] in parts.as_chunks().0 {
        let (language, contents) = block.split_once('\n').unwrap();
        if language != "console" {
            project.write(prose.rsplit('`').nth(1).unwrap(), contents);
            continue;
        }
        for line in contents.lines() {
            match line.strip_prefix("$ judge ").and_then(shlex::split) {
                Some(words) => {
                    let words: Vec<&str> = words.iter().map(String::as_str).collect();
                    printed = project
                        .judge(&words)
                        .exits(contents.contains("Wrong Answer").into())
                        .stdout;
                }
                None => assert!(printed.contains(line), "no `{line}` in:\n{printed}"),
            }
        }
    }
    assert!(printed.starts_with("Accepted"), "{printed}");
}

//! What `show` prints.

use serde_json::json;

use super::View;
use crate::problem::{Case, Description, Role};
use crate::report::{Line, Page, Rerun, Tone};

pub struct Shown<'a> {
    pub problem: &'a str,
    pub description: Description,
    pub rerun: Rerun,
}

impl View for Shown<'_> {
    fn lines(&self, page: Page) -> Vec<Line> {
        let line = |(role, text): (Role, String)| match role {
            Role::Heading => Line::new(Tone::Strong, text),
            Role::Text => Line::plain(text),
            Role::Aside => Line::new(Tone::Dim, text),
        };
        let mut lines: Vec<Line> =
            self.description.lines(page.width).into_iter().map(line).collect();
        lines.push(Line::default());
        if self.description.statement.is_none() {
            lines.push(Line::new(Tone::Dim, "The problem's folder has no statement.md."));
        }
        let command = self.rerun.command(&["new", self.problem]);
        lines.push(Line::new(Tone::Dim, "to start: ").and(Tone::Plain, command));
        lines
    }

    fn json(&self) -> Vec<(&'static str, serde_json::Value)> {
        let Description { title, listing, statement, constraints, examples, link } =
            &self.description;
        let shown = json!({
            "title": title,
            "number": listing.number,
            "difficulty": listing.difficulty.map(|difficulty| difficulty.name()),
            "topic": listing.topic,
            "lists": listing.lists,
            "link": link,
            "statement": statement,
            "constraints": constraints,
            "examples": examples.iter().map(example).collect::<Vec<_>>(),
        });
        vec![("problem", self.problem.into()), ("show", shown)]
    }
}

/// An integer past 64 bits has no JSON value, and leaves a null.
fn example(case: &Case) -> serde_json::Value {
    json!({
        "name": case.name,
        "input": serde_json::to_value(case.input()).ok(),
        "expected": serde_json::to_value(case.expected().as_deref()).ok(),
        "note": case.note(),
    })
}

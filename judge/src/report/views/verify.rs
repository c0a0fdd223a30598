//! What `verify` found: a few lines for each problem, and a total.

use serde_json::json;

use super::View;
use crate::error::Error;
use crate::model::names;
use crate::os::paths;
use crate::report::{Line, Page, Tone, human};
use crate::verify::{Findings, Shortfall};

/// One slip can make every case fall short.
const MAX_SHORTFALLS_OF_A_CHECK: usize = 5;

pub struct Verification<'a>(pub &'a [Findings]);

impl View for Findings {
    fn lines(&self, page: Page) -> Vec<Line> {
        let mut lines = vec![headline(self)];
        for group in self.shortfalls.chunk_by(|one, other| one.check == other.check) {
            for shortfall in group.iter().take(MAX_SHORTFALLS_OF_A_CHECK) {
                let told = human::labelled_error("- ", &shortfall.error, page.indented(2));
                lines.extend(told.into_iter().map(|line| line.indented(2)));
            }
            if let Some(more @ 1..) = group.len().checked_sub(MAX_SHORTFALLS_OF_A_CHECK) {
                let text = format!("and {more} more of that kind; --format json lists all");
                lines.push(Line::new(Tone::Dim, text).indented(4));
            }
        }
        let note =
            |label, text: &str| Line::new(Tone::Dim, label).and(Tone::Plain, text).indented(2);
        lines.extend(self.unchecked.iter().map(|what| note("not checked: ", what)));
        let updated = self.updated.as_deref().map(paths::for_display);
        lines.extend(updated.map(|path| note("wrote ", &path.to_string_lossy())));
        lines
    }

    fn shortfalls(&self) -> Vec<Error> {
        self.shortfalls.iter().map(|shortfall| shortfall.error.clone()).collect()
    }
}

fn headline(findings: &Findings) -> Line {
    let name = Line::new(Tone::Strong, format!("  {}", findings.problem));
    if !findings.is_verified() {
        let title = if findings.shortfalls.is_empty() { "Not verified" } else { "Falls short" };
        return Line::new(Tone::Bad, title).then(name);
    }
    let figures = format!(
        "  {}, {} within {} ms, {} rejected",
        names::count(findings.cases, "case"),
        names::count(findings.solutions, "solution"),
        findings.slowest.as_millis() + 1,
        findings.rejected
    );
    Line::new(Tone::Good, "Verified").then(name).and(Tone::Dim, figures)
}

impl View for Verification<'_> {
    fn lines(&self, _: Page) -> Vec<Line> {
        let (total, failed) = (self.0.len(), self.0.iter().filter(|it| !it.is_verified()));
        if total < 2 {
            return Vec::new();
        }
        let passed = total - failed.clone().count();
        let mut text = format!("{passed} of {total} problems verified");
        if passed < total {
            text += &format!("; not {}", names::list(failed.map(|findings| &findings.problem)));
        }
        vec![Line::default(), Line::new(if passed == total { Tone::Good } else { Tone::Bad }, text)]
    }

    fn json(&self) -> Vec<(&'static str, serde_json::Value)> {
        let shortfall = |Shortfall { check, error }: &Shortfall| {
            let place = error.place.as_ref();
            json!({
                "check": check,
                "message": error.message,
                "file": place.map(|place| place.file.to_string_lossy()),
                "line": place.and_then(|place| place.line),
            })
        };
        let problem = |findings: &Findings| {
            json!({
                "problem": findings.problem,
                "verified": findings.is_verified(),
                "cases": findings.cases,
                "solutions": findings.solutions,
                "rejected": findings.rejected,
                "updated": findings.updated.is_some(),
                "shortfalls": Vec::from_iter(findings.shortfalls.iter().map(shortfall)),
                "unchecked": findings.unchecked,
            })
        };
        vec![("verify", self.0.iter().map(problem).collect())]
    }
}

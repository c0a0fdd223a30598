//! What `run` adds to a report.

use serde_json::json;

use super::View;
use crate::judging::{Ran, Warning};
use crate::model::Value;
use crate::report::draw::{Canvas, labelled};
use crate::report::{Line, Page, Tone, answer, explain, human};

/// How many lines of a stream are shown, at each end. Printing is why many runs are made.
const PRINTED_LINES: usize = 25;

const INDENT: usize = 2;

impl View for Ran {
    fn lines(&self, page: Page) -> Vec<Line> {
        let details = details(self, page.indented(INDENT)).into_iter();
        let headline = (!self.is_judged).then(|| unjudged(self));
        // A verdict brings its own warnings.
        let objection = self.objection.clone().filter(|_| !self.is_judged).map(Warning::new);
        let warning = objection.iter().flat_map(|objection| human::warning(objection, page));
        headline
            .into_iter()
            .chain(warning)
            .chain(details.map(|line| line.indented(INDENT)))
            .collect()
    }

    fn json(&self) -> Vec<(&'static str, serde_json::Value)> {
        vec![("run", entry(self))]
    }
}

fn unjudged(ran: &Ran) -> Line {
    Line::new(Tone::Notice, "Not judged")
        .and(Tone::Strong, ran.problem.as_ref().map(|name| format!("  {name}")).unwrap_or_default())
        .and(Tone::Plain, format!("  {}  ", ran.submission.display()))
        .and(Tone::Dim, explain::cost(ran.case.cpu, ran.case.memory_kb))
}

/// What the verdict's own explanation does not show.
fn details(Ran { task, answer, standard, case, .. }: &Ran, page: Page) -> Vec<Line> {
    let answer = answer.as_ref();
    let canvas = Canvas::beside_label(page.width);
    let draw = |value: &Value| match page.is_full {
        true => vec![Line::plain(value.to_string())],
        false => answer::whole(task, value, canvas),
    };
    let mut lines = Vec::new();
    // A failure's explanation has the input, and the answers too unless it shows only a part.
    let is_explained = case.failure.as_ref().is_some_and(|failure| {
        failure.mismatch.as_ref().is_none_or(|mismatch| mismatch.leftovers.is_none())
    });
    if case.failure.is_none() {
        lines.push(Line::default());
        lines.extend(labelled("input", explain::input(task, canvas)));
    }
    if let Some(answer) = answer.filter(|_| !is_explained) {
        lines.extend(labelled("answer", draw(answer)));
    }
    if let Some(reference) = standard.reference.as_deref() {
        let remark = |text| vec![Line::new(Tone::Dim, text)];
        let is_shown = is_explained
            && answer.is_some()
            && standard.expected.as_deref().is_none_or(|expected| expected == reference);
        let drawing = match answer {
            Some(answer) if answer == reference => remark("the same answer"),
            _ if is_shown => remark("the expected answer"),
            _ => draw(reference),
        };
        lines.extend(labelled("reference", drawing));
    }
    if let Some(failure) = &standard.reference_failure {
        lines.extend(labelled("note", failure.lines().take(1).map(Line::plain).collect()));
    }
    if case.failure.is_none() {
        lines.extend(explain::printed(case, PRINTED_LINES, page));
    }
    lines
}

fn entry(Ran { task, answer, standard, case, objection, .. }: &Ran) -> serde_json::Value {
    // An integer past 64 bits has no JSON value, and becomes its digits in a string.
    let value =
        |value: &Value| serde_json::to_value(value).unwrap_or_else(|_| value.to_string().into());
    json!({
        "input": task.input(),
        "answer": answer.as_ref().map(value),
        "expected": standard.expected.as_deref().map(value),
        "reference": standard.reference.as_deref().map(value),
        "reference_failure": standard.reference_failure,
        "illegal": objection,
        "time_ms": case.cpu.as_nanos() as f64 / 1e6,
        "memory_kb": case.memory_kb,
        "stdout": case.stdout,
        "stderr": case.stderr,
    })
}

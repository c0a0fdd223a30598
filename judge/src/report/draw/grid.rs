//! A list of equally long strings, or of equally long lists of scalars, in aligned rows.

use super::window;
use crate::model::{Type, Value};
use crate::report::{Line, Tone};

const MAX_ROWS: usize = 14;
const MAX_CELL_WIDTH: usize = 12;

pub struct Grid<'a> {
    rows: &'a [Value],
    columns: usize,
}

/// The grid to hold this one against, the path of their first difference, and how to mark it.
type Against<'a> = Option<(&'a Grid<'a>, &'a [usize], Tone)>;

/// Each row as text, for a grid that fits a screen.
pub fn small_grid_rows(value: &Value, kind: &Type) -> Option<Vec<String>> {
    let grid = Grid::of(value, kind).filter(|grid| grid.rows.len() <= MAX_ROWS)?;
    Some(
        grid.rows
            .iter()
            .map(|row| {
                row.as_str()
                    .map_or_else(|| row.abridged(200), |text| text.chars().take(200).collect())
            })
            .collect(),
    )
}

impl<'a> Grid<'a> {
    pub fn of(value: &'a Value, kind: &Type) -> Option<Self> {
        let (Type::Vec(row_kind), Value::List(rows)) = (kind, value) else { return None };
        let len = |row: &Value| match (&**row_kind, row) {
            (Type::Str, Value::Str(text)) => Some(text.chars().count()),
            (Type::Vec(cell), Value::List(cells))
                if !matches!(**cell, Type::Vec(_) | Type::Node(_)) =>
            {
                // A list of boards is not itself a grid.
                let is_board = cells.len() > 1
                    && cells.iter().all(|cell| {
                        cell.as_str().is_some_and(|text| text.chars().nth(1).is_some())
                    });
                (!is_board).then_some(cells.len())
            }
            _ => None,
        };
        let columns = len(rows.first()?).filter(|&columns| columns > 0)?;
        (rows.len() > 1 && rows.iter().all(|row| len(row) == Some(columns)))
            .then_some(Self { rows, columns })
    }

    /// Marks every visible cell that differs, and keeps the first difference in view.
    pub fn draw(&self, against: Against, width: usize) -> Vec<Line> {
        let (focus_row, focus_column) = against.map_or((0, 0), |(other, path, _)| {
            (path[0], path.get(1).copied().unwrap_or_else(|| self.first_difference(other, path[0])))
        });
        let rows = window(self.rows.len(), focus_row, MAX_ROWS);
        let gap = usize::from(self.rows[0].as_str().is_none());
        let near = window(self.columns, focus_column, width);
        let cell_width = rows
            .clone()
            .flat_map(|row| self.cells(row, &near))
            .map(|cell| Line::plain(cell).width())
            .max()
            .unwrap_or(1);
        let columns = window(
            self.columns,
            focus_column,
            (width.saturating_sub(4) / (cell_width + gap).max(1)).max(1),
        );

        let mut lines = Vec::new();
        for row in rows.clone() {
            let others = against.map(|(other, ..)| other.cells(row, &columns));
            let (mut line, mut marks) = (Line::default(), Line::default());
            for (index, cell) in self.cells(row, &columns).iter().enumerate() {
                let is_first =
                    against.is_some() && (row, columns.start + index) == (focus_row, focus_column);
                let differs = is_first
                    || others.as_ref().is_some_and(|others| others.get(index) != Some(cell));
                let tone = against.filter(|_| differs).map_or(Tone::Plain, |(.., tone)| tone);
                let start = index * (cell_width + gap) + cell_width
                    - Line::plain(cell).width().min(cell_width);
                line = line.padded(start).and(tone, cell);
                if differs {
                    marks = marks
                        .padded(start)
                        .and(tone, "^".repeat(line.width().saturating_sub(start).max(1)));
                }
            }
            lines.push(line);
            lines.extend(Some(marks).filter(|marks| marks.width() > 0));
        }
        if rows.len() < self.rows.len() || columns.len() < self.columns {
            let part = format!(
                "rows {}-{} and columns {}-{} of {} by {}",
                rows.start,
                rows.end - 1,
                columns.start,
                columns.end - 1,
                self.rows.len(),
                self.columns
            );
            lines.push(Line::new(Tone::Dim, part));
        }
        lines
    }

    /// The text of some of a row's cells, as far as they exist.
    fn cells(&self, row: usize, columns: &std::ops::Range<usize>) -> Vec<String> {
        let cell = |value: &Value| {
            value
                .as_str()
                .filter(|text| text.parse::<char>().is_ok())
                .map_or_else(|| value.abridged(MAX_CELL_WIDTH), str::to_owned)
        };
        match self.rows.get(row) {
            Some(Value::Str(text)) => {
                text.chars().skip(columns.start).take(columns.len()).map(String::from).collect()
            }
            Some(Value::List(cells)) => {
                cells.iter().skip(columns.start).take(columns.len()).map(cell).collect()
            }
            _ => Vec::new(),
        }
    }

    fn first_difference(&self, other: &Grid, row: usize) -> usize {
        let characters = |grid: &'_ Grid<'_>| {
            grid.rows
                .get(row)
                .and_then(Value::as_str)
                .unwrap_or_default()
                .chars()
                .collect::<Vec<_>>()
        };
        characters(self)
            .into_iter()
            .zip(characters(other))
            .take_while(|(one, other)| one == other)
            .count()
    }
}

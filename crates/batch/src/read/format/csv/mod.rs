//! Tables with a puzzle in each row: CSV, TSV and the like.

mod syntax;

use memchr::{memchr, memchr_iter};
use ninefold_core::Grid;

pub(in crate::read) use self::syntax::split;
use self::syntax::{RowEnd, row_end};
use super::columns::{Columns, cells_text};
use super::{Dialect, Parts, plain_pair};
use crate::read::cells::Notation;
use crate::read::cut::{Cut, Flaw, Line, Progress, starts_plainly};
use crate::read::input::Rest;
use crate::read::{Field, InputFormat, Malformed, ReadErrorKind, text};

/// How a table's text divides into rows.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Rows {
    pub(in crate::read) notation: Notation,
    pub(in crate::read) delimiter: u8,
}

impl Rows {
    /// The row that starts with `line`, if its end is in view. A row whose quote would swallow
    /// the rows below is cut at the end of its line.
    pub(in crate::read) fn at(self, cut: &Cut<'_>, line: Line) -> Option<(Line, Option<Flaw>)> {
        let bytes = &cut.text[line.bytes.clone()];
        if memchr(b'"', bytes).is_none()
            || matches!(row_end(bytes, 0, self.delimiter), RowEnd::LastField(_))
        {
            return Some((line, None));
        }
        let last = match row_end(cut.text, line.bytes.start, self.delimiter) {
            RowEnd::LastField(at) => cut.line(at),
            RowEnd::Unclosed => None,
            RowEnd::Stray => return Some((line, Some(Flaw::OpenQuote))),
        };
        let end = last.as_ref().map_or(cut.text.len(), |last| last.bytes.end);
        let mut below = cut.text[line.next.min(end)..end].split_inclusive(|&byte| byte == b'\n');
        let swallows = below.any(|line| line.ends_with(b"\n") && self.is_row_alone(line));
        match last {
            Some(last) if !swallows => Some((Line { bytes: line.bytes.start..end, ..last }, None)),
            None if !swallows && cut.can_see_further() => None,
            _ => Some((line, Some(Flaw::OpenQuote))),
        }
    }

    fn is_row_alone(self, line: &[u8]) -> bool {
        let is_puzzle = |field: &[u8]| self.notation.is_puzzle(&text::decode(field));
        let mut fields = line.split(|&byte| byte == self.delimiter);
        !line.contains(&b'"') && line.contains(&self.delimiter) && fields.any(is_puzzle)
    }
}

#[derive(Debug)]
pub(in crate::read) struct Table {
    pub(in crate::read) rows: Rows,
    pub(in crate::read) columns: Columns,
    /// The header and the lines above it, which are skipped if they come again.
    pub(in crate::read) titles: Vec<String>,
}

impl Table {
    fn is_record(&self, row: &str) -> bool {
        let is_puzzle = |field: &Field<'_>| self.rows.notation.resembles(&cells_text(field));
        let puzzle =
            || split(row, self.rows.delimiter).get(self.columns.puzzle).is_some_and(is_puzzle);
        if text::is_comment(row) {
            // A first field such as `#7` is a name.
            return self.columns.puzzle > 0 && !text::trim(row).starts_with("# ") && puzzle();
        }
        let is_empty =
            row.chars().all(|c| text::is_space(c) || c == '"' || c == self.rows.delimiter.into());
        !is_empty && (!self.titles.iter().any(|title| text::repeats(row, title)) || puzzle())
    }

    /// What a spreadsheet has done to a puzzle of digits that it took for a number.
    fn ruin(&self, field: &str) -> Option<Malformed> {
        let (area, length) = (self.rows.notation.area(), field.len());
        if field.starts_with('0')
            || !field.bytes().all(|byte| byte.is_ascii_digit())
            || length > area
            || 2 * length < area
        {
            None
        } else if length > 40 && (10..=17).contains(&field.trim_end_matches('0').len()) {
            Some(Malformed::new(
                "a spreadsheet has rounded the puzzle: only its first digits are left",
            ))
        } else {
            (length < area && field.contains('0')).then(|| Malformed::new(format!(
                "expected {area} cells, found {length}; a spreadsheet may have dropped the leading zeros"
            )))
        }
    }
}

impl Dialect for Table {
    fn format(&self) -> InputFormat {
        InputFormat::Csv
    }

    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        while let Some(line) = cut.line(cut.at).filter(|_| cut.wants_more()) {
            let bytes = &cut.text[line.bytes.clone()];
            let is_record = starts_plainly(bytes) || self.is_record(&text::decode(bytes));
            if !is_record || memchr(b'"', bytes).is_none() {
                cut.pass(line, is_record);
                continue;
            }
            let Some((row, flaw)) = self.rows.at(cut, line) else { break };
            cut.take(row.bytes, flaw);
            cut.skip_to(row.next);
        }
        Ok(())
    }

    fn split<'a>(&self, row: &'a str) -> Parts<'a> {
        let fields = split(row, self.rows.delimiter);
        let parts = self.columns.split(&fields);
        match fields.get(self.columns.puzzle).and_then(|field| self.ruin(&field.text)) {
            Some(ruin) => Parts { cells: Err(ruin), ..parts },
            None => parts,
        }
    }

    fn other_grids(&self) -> &[String] {
        &self.columns.other_grids
    }

    fn columns(&self) -> &[String] {
        &self.columns.carried
    }

    fn is_solution(&self, name: &str) -> bool {
        self.columns.is_solution(name)
    }

    fn fields<'a>(&'a self, row: &'a str) -> Vec<Field<'a>> {
        self.columns.carry(split(row, self.rows.delimiter))
    }

    fn has_line_records(&self) -> bool {
        true
    }

    fn plain(&self, row: &[u8]) -> Option<Grid> {
        let Columns { puzzle, solution, .. } = self.columns;
        let (mut found, mut start) = ((None, None), 0);
        let ends = memchr_iter(self.rows.delimiter, row).chain([row.len()]);
        for (index, end) in ends.take(puzzle.max(solution.unwrap_or(0)) + 1).enumerate() {
            let field = match &row[start..end] {
                [b'"', inside @ .., b'"'] if !inside.ends_with(b"\"") => inside,
                [b'"' | b' ' | 0xef, ..] => return None,
                field => field,
            };
            if index == puzzle {
                found.0 = Some(field);
            } else if Some(index) == solution {
                found.1 = Some(field);
            }
            start = end + 1;
        }
        // A puzzle that may have been rounded to a number takes the long way.
        let puzzle = found.0.filter(|field| !field.ends_with(&[b'0'; 32]))?;
        plain_pair(puzzle, found.1)
    }
}

/// Every row of `text`, with where it starts.
pub(in crate::read) fn rows_of(text: &[u8], rows: Rows) -> Vec<Line> {
    let mut progress = Progress::default();
    let cut = Cut { text, rest: Rest::Nothing, at: 0, wanted: 0, progress: &mut progress };
    let row = |start| Some(rows.at(&cut, cut.line(start)?)?.0);
    std::iter::successors(row(0), |last| row(last.next)).collect()
}

//! Tables with a puzzle in each row: CSV, TSV and the like.

use std::borrow::Cow;

use memchr::{memchr, memrchr};
use ninefold_core::text::framing::{Line, Rest, is_comment, is_space, trim};
use ninefold_core::text::{Malformed, Notation};

use super::{Framing, Plain, Row, plain_pair, quoting::first_field};
use crate::read::cut::{Cut, starts_plainly};
use crate::read::window::{count_of, line_at};
use crate::read::{error::ReadErrorKind, field::Field, names::repeats, rules};

#[derive(Debug)]
pub(in crate::read) struct Table {
    pub(in crate::read) notation: Notation,
    pub(in crate::read) delimiter: u8,
    /// The places of the puzzle's column and the solution's.
    pub(in crate::read) puzzle: usize,
    pub(in crate::read) solution: Option<usize>,
    /// The header and the lines above it, which are skipped if they come again.
    pub(in crate::read) titles: Vec<String>,
}

impl Table {
    /// The fields of a row, unquoted and as yet unnamed.
    pub(in crate::read) fn fields<'a>(&self, row: &'a str) -> Vec<Field<'a>> {
        let (mut rest, mut fields) = (Some(row.trim_start_matches('\u{feff}')), Vec::new());
        while let Some(text) = rest {
            let (field, length) = first_field(text, self.delimiter);
            let field = field.unwrap_or_else(|| trim(&text[..length]).into());
            // An apostrophe keeps a spreadsheet from running text as a formula.
            let is_formula = |it: &&str| {
                it.starts_with(['\t', '\r']) || it.trim_start().starts_with(['=', '+', '-', '@'])
            };
            let unguarded = field.strip_prefix('\'').filter(is_formula).map(String::from);
            fields.push(Field::new("", unguarded.map_or(field, Cow::Owned)));
            rest = text.get(length + 1..);
        }
        fields
    }

    /// The row that starts with `line`, if its end is in view, and whether its quotes are closed.
    /// A row whose quote would swallow the rows below is cut at the end of its line.
    pub(in crate::read) fn row_at(
        &self,
        text: &str,
        line: Line,
        rest: Rest,
    ) -> Option<(Line, bool)> {
        let (start, mut at) = (line.bytes.start, line.bytes.start);
        loop {
            let (field, length) = first_field(&text[at..], self.delimiter);
            let (raw, end) = (&text[at..at + length], at + length);
            let spans_lines =
                raw.starts_with([' ', '"']) && memchr(b'\n', raw.as_bytes()).is_some();
            let swallows =
                spans_lines && raw.split_inclusive('\n').skip(1).any(|it| self.is_row_alone(it));
            if end == text.len() && !swallows && rest.may_show_more(start) {
                return None;
            } else if swallows || field.is_none() && (spans_lines || count_of(b'"', raw) == 1) {
                return Some((line, false));
            } else if text.as_bytes().get(end) != Some(&self.delimiter) {
                let last = line_at(text.as_bytes(), end.saturating_sub(1).max(start), rest)?;
                return Some((Line { bytes: start..last.bytes.end, ..last }, true));
            }
            at = end + 1;
        }
    }

    /// Whether a line's quotes pair up and the last ends a field. Telling this by counting takes
    /// a fraction of the time that going through the fields does.
    fn is_whole_row(&self, line: &[u8]) -> bool {
        memrchr(b'"', line).is_none_or(|last| {
            let is_open = last == 0 || [self.delimiter, b' '].contains(&line[last - 1]);
            let ends_field = line.get(last + 1).is_none_or(|&next| next == self.delimiter);
            !is_open && ends_field && count_of(b'"', line).is_multiple_of(2)
        })
    }

    fn is_row_alone(&self, line: &str) -> bool {
        let delimiter = char::from(self.delimiter);
        let has_puzzle = || line.split(delimiter).any(|field| self.notation.is_whole(field));
        line.ends_with('\n') && !line.contains('"') && line.contains(delimiter) && has_puzzle()
    }

    fn is_record(&self, row: &str) -> bool {
        let is_puzzle = |field: &Field<'_>| {
            self.notation.resembles(&field.cells_text()) || rules::format_of(&field.text).is_some()
        };
        let has_puzzle = || self.fields(row).get(self.puzzle).is_some_and(is_puzzle);
        if is_comment(row) {
            // A first field such as `#7` is a name.
            return self.puzzle > 0 && has_puzzle();
        }
        let is_empty = row.chars().all(|c| is_space(c) || c == '"' || c == self.delimiter.into());
        !is_empty && (!self.titles.iter().any(|title| repeats(row, title)) || has_puzzle())
    }

    /// What a spreadsheet has done to a puzzle of digits that it took for a number.
    fn spreadsheet_damage(&self, field: &str) -> Option<String> {
        let (area, length) = (self.notation.area(), field.len());
        let is_number = !field.starts_with('0') && field.bytes().all(|it| it.is_ascii_digit());
        if !is_number || length > area || 2 * length < area {
            None
        } else if length > 40 && (10..=17).contains(&field.trim_end_matches('0').len()) {
            Some("a spreadsheet has rounded the puzzle: only its first digits are left".into())
        } else {
            (length < area && field.contains('0')).then(|| format!(
                "expected {area} cells, found {length}; a spreadsheet may have dropped the leading zeros"
            ))
        }
    }
}

impl Framing for Table {
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        while let Some(line) = cut.line() {
            let text = &cut.text[line.bytes.clone()];
            let is_record = starts_plainly(text.as_bytes()) || self.is_record(text);
            if !is_record || self.is_whole_row(text.as_bytes()) {
                cut.pass(line, is_record);
                continue;
            }
            let Some((row, is_closed)) = self.row_at(cut.text, line, cut.rest) else { break };
            cut.take(
                row.bytes,
                (!is_closed).then(|| Malformed::new("a quote is opened and not closed")),
            );
            cut.skip_to(row.next);
        }
        Ok(())
    }

    fn split<'a>(&self, row: &'a str) -> Row<'a> {
        let fields = self.fields(row);
        let damage = fields.get(self.puzzle).and_then(|it| self.spreadsheet_damage(&it.text));
        Row { fields, cells: damage.map(|cause| Err(Malformed::new(cause))) }
    }

    fn plain<'a>(&self, row: &'a [u8]) -> Option<Plain<'a>> {
        let Self { puzzle, solution, .. } = *self;
        let (mut found, mut rest) = ((None, None), row);
        let last = puzzle.max(solution.unwrap_or(0));
        for index in 0..=last {
            // A grid's end is known without a search. Were there a delimiter among these bytes, a
            // puzzle would not parse, and a last field would be too short to contradict it.
            let is_grid = (index == puzzle || index == last)
                && rest.get(81).is_none_or(|&it| it == self.delimiter);
            let length = match rest.first() {
                Some(b'.' | b'0'..=b'9') if is_grid => rest.len().min(81),
                _ => memchr(self.delimiter, rest).unwrap_or(rest.len()),
            };
            let field = match &rest[..length] {
                [b'"', inside @ .., b'"'] if !inside.ends_with(b"\"") => inside,
                [b'"' | b' ' | 0xef, ..] => return None,
                field => field,
            };
            if index == puzzle {
                found.0 = Some(field);
            } else if Some(index) == solution {
                found.1 = Some(field);
            }
            let Some(after) = rest.get(length + 1..) else { break };
            rest = after;
        }
        // Text too short for a grid, such as an empty field, states no solution.
        let solution = found.1.filter(|field| field.len() >= 80);
        // A puzzle that may have been rounded to a number takes the long way.
        plain_pair(found.0.filter(|field| !field.ends_with(&[b'0'; 32]))?, solution)
    }
}

//! Dividing a block of rows, which is all those between two breaks, into grids. It is divided only
//! if it divides exactly, so a missing row cannot pull in a row of the next grid.

use alloc::{format, vec::Vec};
use core::ops::Range;

use super::chars::is_separator;
use super::kind::Kind;
use super::labels::is_header;
use super::malformed::Malformed;

/// What follows the text in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// More may be read.
    Unread,
    /// More that cannot be shown: the view is as large as it gets, or reading has failed.
    Hidden,
    /// The end of the input.
    Nothing,
}

impl Rest {
    /// Whether waiting could show more of a record that starts at `at`.
    pub fn may_show_more(self, at: usize) -> bool {
        self == Self::Unread || self == Self::Hidden && at > 0
    }
}

/// A whole line.
#[derive(Clone, Debug)]
pub struct Line {
    /// Its text, without the line end.
    pub bytes: Range<usize>,
    /// Where the next line starts.
    pub next: usize,
}

impl Line {
    /// The line at `start`, given the `length` up to its line feed, if all of it is in view.
    #[inline]
    pub fn at(text: &[u8], start: usize, length: Option<usize>, rest: Rest) -> Option<Self> {
        let (end, next) = match length {
            Some(length) => (start + length, start + length + 1),
            None if rest == Rest::Nothing && start < text.len() => (text.len(), text.len()),
            None => return None,
        };
        Some(Self { bytes: start..end - usize::from(text[start..end].ends_with(b"\r")), next })
    }
}

/// Where one grid or record lies.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Its text.
    pub bytes: Range<usize>,
    /// Damage that shows only in its surroundings.
    pub flaw: Option<Malformed>,
}

impl From<Range<usize>> for Piece {
    fn from(bytes: Range<usize>) -> Self {
        Self { bytes, flaw: None }
    }
}

pub(super) struct Row {
    pub(super) bytes: Range<usize>,
    pub(super) kind: Kind,
    pub(super) follows_gap: bool,
}

/// The grids of a block. Empty lines may come after every `spacing` rows.
pub(super) fn divide(rows: &[Row], size: usize, spacing: usize) -> Vec<Piece> {
    let (found, count) = (rows.len(), ((rows.len() + size / 2) / size).max(1));
    let is_misplaced = |(index, row): (usize, &Row)| row.follows_gap && index % spacing != 0;
    let flaw = match (found % size, count) {
        (0, 2..) if rows.iter().enumerate().any(is_misplaced) => {
            Some("the rows are spaced unevenly, so it is unclear where each grid starts".into())
        }
        (0, _) => None,
        (_, 1) => Some(format!("expected {size} rows, found {found}")),
        _ => Some(format!(
            "{found} rows in a run do not divide into grids of {size}, so a row is missing or \
             extra somewhere among them; put an empty line between the grids"
        )),
    };
    let piece = |index: usize| {
        let last = if index + 1 == count { rows.last()? } else { &rows[(index + 1) * size - 1] };
        let bytes = rows[index * size].bytes.start..last.bytes.end;
        Some(Piece { bytes, flaw: flaw.as_ref().map(Malformed::new) })
    };
    (0..count).filter_map(piece).collect()
}

/// Drops the lines of a block that only look like rows.
pub(super) fn drop_non_rows(rows: &mut Vec<Row>, text: &str, size: usize) {
    let line = |row: &Row| &text[row.bytes.clone()];
    let is_empty = |row: &Row| line(row).chars().all(is_separator);
    let labels_columns = |row: &Row| is_header(line(row), size);

    // Titles that end in a number as long as a row.
    let captions = rows.iter().take_while(|row| row.kind == Kind::Captioned).count();
    if 2 * captions < size && (rows.len() - captions).is_multiple_of(size) {
        rows.drain(..captions);
    }
    // A count or a date, alone or above whole grids.
    if let [first, others @ ..] = &rows[..]
        && (first.kind != Kind::Row || others.is_empty() && labels_columns(first))
        && match others {
            [] => labels_columns(first) || first.bytes.len() < 20 && !line(first).contains('.'),
            _ => {
                let is_good = |row: &Row| row.kind == Kind::Row;
                others.len() % size == 0 && others.iter().all(is_good) && first.bytes.len() <= 40
            }
        }
    {
        rows.remove(0);
    }
    // Column labels below a grid.
    if (size + 1..=size + 2).contains(&rows.len()) {
        rows.pop_if(|row| labels_columns(row));
    }
    // The empty row of a spreadsheet after each grid, or else a header before each.
    let recurs = |first: usize, test: &dyn Fn(&Row) -> bool| {
        rows.len() > size && rows.iter().skip(first).step_by(size + 1).all(test)
    };
    let extra = match rows.len() % (size + 1) {
        left if (left == 0 || left == size) && recurs(size, &is_empty) => size,
        0 if recurs(0, &|row| labels_columns(row) || is_empty(row) && line(row).contains('|')) => 0,
        _ => return,
    };
    let mut places = 0..;
    rows.retain(|_| places.next().is_some_and(|place| place % (size + 1) != extra));
}

//! The bookkeeping of cutting: a cursor over the text in view, and the records found so far.

use std::collections::VecDeque;
use std::ops::Range;

use memchr::{memchr, memchr_iter};

use super::input::Rest;
use super::{MAX_DEPTH, ReadErrorKind};

/// Where one record lies.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub(super) bytes: Range<usize>,
    pub(super) line: u64,
    pub(super) flaw: Option<Flaw>,
}

/// Damage that shows only in a record's surroundings.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Flaw {
    #[error("a quote is opened and not closed")]
    OpenQuote,
    #[error("expected {size} rows, found {rows}")]
    Rows { size: u8, rows: u32 },
    #[error(
        "{rows} rows in a run do not divide into grids of {size}, so a row is missing or extra \
         somewhere among them; put an empty line between the grids"
    )]
    Run { size: u8, rows: u32 },
    #[error("the rows are spaced unevenly, so it is unclear where each grid starts")]
    Spacing,
}

/// An array, object or element that has been entered.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Open {
    pub(super) is_object: bool,
    /// Whether the keys that lead to it are the ones that led to the first record.
    pub(super) on_path: bool,
}

/// What cutting remembers from one view to the next.
#[derive(Debug, Default)]
pub(super) struct Progress {
    /// The number of lines before the cursor.
    pub(super) lines: u64,
    pub(super) spans: VecDeque<Span>,
    pub(super) open: Vec<Open>,
    /// Whether the cursor is in a section that holds no puzzle.
    pub(super) skipping: bool,
}

/// A cursor that a format moves over whole records.
pub(super) struct Cut<'a> {
    pub(super) text: &'a [u8],
    pub(super) rest: Rest,
    pub(super) at: usize,
    pub(super) wanted: usize,
    pub(super) progress: &'a mut Progress,
}

impl Cut<'_> {
    pub(super) fn wants_more(&self) -> bool {
        self.progress.spans.len() < self.wanted
    }

    /// Whether waiting could show more of the record at the cursor.
    pub(super) fn can_see_further(&self) -> bool {
        self.rest == Rest::Unread || self.rest == Rest::Hidden && self.at > 0
    }

    /// The line at `start`, if all of it is in view.
    pub(super) fn line(&self, start: usize) -> Option<Line> {
        Line::at(self.text, start, self.rest)
    }

    /// Moves to `to`, past text that is no record.
    pub(super) fn skip_to(&mut self, to: usize) {
        self.progress.lines += memchr_iter(b'\n', &self.text[self.at..to]).count() as u64;
        self.at = to;
    }

    /// Notes a record and moves past it.
    pub(super) fn take(&mut self, bytes: Range<usize>, flaw: Option<Flaw>) {
        self.skip_to(bytes.start);
        let line = self.progress.lines + 1;
        self.skip_to(bytes.end);
        self.progress.spans.push_back(Span { bytes, line, flaw });
    }

    /// Moves past `line`, which is at the cursor, and notes it if it is a record.
    pub(super) fn pass(&mut self, line: Line, is_record: bool) {
        self.at = line.next;
        self.progress.lines += 1;
        if is_record {
            let span = Span { bytes: line.bytes, line: self.progress.lines, flaw: None };
            self.progress.spans.push_back(span);
        }
    }

    pub(super) fn enter(&mut self, open: Open) -> Result<(), ReadErrorKind> {
        self.progress.open.push(open);
        if self.progress.open.len() > MAX_DEPTH { Err(ReadErrorKind::too_deep()) } else { Ok(()) }
    }
}

/// A whole line.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Its text, without the line end.
    pub(super) bytes: Range<usize>,
    /// Where the next line starts.
    pub(super) next: usize,
}

impl Line {
    #[inline]
    pub(super) fn at(text: &[u8], start: usize, rest: Rest) -> Option<Self> {
        let (end, next) = match memchr(b'\n', &text[start..]) {
            Some(length) => (start + length, start + length + 1),
            None if rest == Rest::Nothing && start < text.len() => (text.len(), text.len()),
            None => return None,
        };
        Some(Self { bytes: start..end - usize::from(text[start..end].ends_with(b"\r")), next })
    }
}

/// Whether a line is surely a record, whatever it holds: it is long and starts as puzzles do.
#[inline]
pub(super) fn starts_plainly(line: &[u8]) -> bool {
    line.len() >= 81 && matches!(line[0], b'.' | b'0'..=b'9')
}

/// Records that are lines of one length, which need no list of where they lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Even {
    pub(super) width: usize,
    pub(super) stride: usize,
    pub(super) count: usize,
}

impl Even {
    /// The next `wanted` lines, or all that are in view, if they are alike and hold no quote.
    pub(super) fn find(text: &[u8], wanted: usize) -> Option<Self> {
        let Line { bytes, next: stride } = Line::at(text, 0, Rest::Unread)?;
        let (width, count) = (bytes.end, wanted.min(text.len() / stride));
        let block = &text[..count * stride];
        let is_alike = |line: &[u8]| {
            let has_return = line[stride - 2] == b'\r';
            starts_plainly(line)
                & (line[stride - 1] == b'\n')
                & (has_return == (stride > width + 1))
        };
        let is_even = width >= 81
            && block.chunks_exact(stride).all(is_alike)
            && memchr_iter(b'\n', block).count() == count
            && memchr(b'"', block).is_none();
        is_even.then_some(Self { width, stride, count })
    }
}

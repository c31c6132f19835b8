//! The bookkeeping of cutting: a cursor over the text in view, and the records found so far.

use std::collections::VecDeque;
use std::ops::Range;

use memchr::memchr;
use ninefold_core::text::Malformed;
use ninefold_core::text::framing::{Line, Rest};

use super::error::{MAX_DEPTH, ReadErrorKind};
use super::window::{count_of, line_at};

/// Where one record lies.
#[derive(Clone, Debug)]
pub(super) struct Span {
    pub(super) bytes: Range<usize>,
    pub(super) line: u64,
    /// Damage that shows only in the record's surroundings.
    pub(super) flaw: Option<Box<Malformed>>,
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
    pub(super) text: &'a str,
    pub(super) rest: Rest,
    pub(super) at: usize,
    pub(super) progress: &'a mut Progress,
}

impl Cut<'_> {
    /// The line at the cursor, if all of it is in view.
    pub(super) fn line(&self) -> Option<Line> {
        line_at(self.text.as_bytes(), self.at, self.rest)
    }

    /// Moves to `to`, past text that is no record.
    pub(super) fn skip_to(&mut self, to: usize) {
        self.progress.lines += count_of(b'\n', &self.text.as_bytes()[self.at..to]) as u64;
        self.at = to;
    }

    /// Notes a record and moves past it.
    pub(super) fn take(&mut self, bytes: Range<usize>, flaw: Option<Malformed>) {
        self.skip_to(bytes.start);
        let line = self.progress.lines + 1;
        self.skip_to(bytes.end);
        self.progress.spans.push_back(Span { bytes, line, flaw: flaw.map(Box::new) });
    }

    /// Moves past `line`, which is at the cursor, and notes it if it is a record.
    pub(super) fn pass(&mut self, line: Line, is_record: bool) {
        (self.at, self.progress.lines) = (line.next, self.progress.lines + 1);
        let span = Span { bytes: line.bytes, line: self.progress.lines, flaw: None };
        if is_record {
            self.progress.spans.push_back(span);
        }
    }

    /// Moves past every whole line, and notes those that are records.
    pub(super) fn pass_lines(&mut self, is_record: impl Fn(&str) -> bool) {
        while let Some(line) = self.line() {
            self.pass(line.clone(), is_record(&self.text[line.bytes]));
        }
    }

    pub(super) fn enter(&mut self, open: Open) -> Result<(), ReadErrorKind> {
        self.progress.open.push(open);
        if self.progress.open.len() > MAX_DEPTH { Err(ReadErrorKind::too_deep()) } else { Ok(()) }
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
    /// The next `wanted` lines, or all that are in view, if they are alike. In a table they must hold
    /// no quote, which might join two of them into a row.
    pub(super) fn find(text: &[u8], wanted: usize, is_table: bool) -> Option<Self> {
        let Line { bytes, next: stride } = line_at(text, 0, Rest::Unread)?;
        let (width, count) = (bytes.end, wanted.min(text.len() / stride));
        let (block, has_return) = (&text[..count * stride], stride > width + 1);
        let is_alike = |line: &[u8]| {
            starts_plainly(line)
                & (line[stride - 1] == b'\n')
                & ((line[stride - 2] == b'\r') == has_return)
        };
        let is_even = width >= 81
            && block.chunks_exact(stride).all(is_alike)
            && count_of(b'\n', block) == count
            && !(is_table && memchr(b'"', block).is_some());
        is_even.then_some(Self { width, stride, count })
    }
}

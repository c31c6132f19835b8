//! Cutting drawn grids. A block is all the rows between two breaks. It is divided into grids only
//! if it divides exactly, so a missing row cannot pull in a row of the next grid.

use std::ops::Range;

use super::Grids;
use super::row::Kind;
use crate::read::cut::{Cut, Flaw, Line};
use crate::read::input::Rest;
use crate::read::text;

struct Row {
    bytes: Range<usize>,
    is_good: bool,
    follows_gap: bool,
}

/// The rows up to the next break.
#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// Where the text after it starts.
    pub(super) next: usize,
    /// Whether it goes on beyond the view.
    is_endless: bool,
}

impl Block {
    /// The block whose first row is at `start`, if its end can be seen.
    pub(super) fn at(cut: &Cut<'_>, start: usize, grids: &Grids) -> Option<Self> {
        let mut block = Self { next: start, ..Self::default() };
        let (mut at, mut gap, mut rulings) = (start, 0, 0);
        while let Some(Line { bytes, next }) = cut.line(at) {
            let line = text::decode(&cut.text[bytes.clone()]);
            match block.kind_in_context(&line, grids) {
                Kind::Empty => gap += 1,
                Kind::Ruling => rulings += usize::from(line.contains(['-', '=', '─', '━', '═'])),
                Kind::Title | Kind::Whole => return Some(block),
                kind => {
                    block.rows.push(Row {
                        bytes,
                        is_good: kind == Kind::Row,
                        follows_gap: gap > 0,
                    });
                    (block.next, gap, rulings) = (next, 0, 0);
                }
            }
            if gap > grids.spacing.gap || rulings > 1 {
                return Some(block);
            }
            at = next;
        }
        block.is_endless = cut.rest != Rest::Nothing;
        (!cut.can_see_further()).then_some(block)
    }

    /// Within a grid, a line that is short or garbled is a damaged row rather than a title.
    fn kind_in_context(&self, line: &str, grids: &Grids) -> Kind {
        let (kind, notation) = (grids.style.kind(line), grids.style.notation);
        let Some(last) = self.rows.last().filter(|_| kind == Kind::Title) else { return kind };
        let (cells, all) = notation.tally(line);
        let is_inside = !self.rows.len().is_multiple_of(notation.size)
            && self.rows.iter().any(|row| row.is_good);
        let fits = cells == all || line.len() == last.bytes.len() && !line.starts_with(['#', '[']);
        if is_inside && fits { Kind::BadRow } else { kind }
    }

    /// Where each grid lies, and what is wrong with it.
    pub(super) fn into_grids(
        mut self,
        text: &[u8],
        grids: &Grids,
    ) -> Vec<(Range<usize>, Option<Flaw>)> {
        let size = grids.style.notation.size;
        if self.is_endless {
            self.rows.truncate(self.rows.len() / size * size);
        } else {
            self.drop_title(text, size);
            self.drop_empty_table_rows(text, size);
        }
        let rows = self.rows.len() as u32;
        let count = ((self.rows.len() + size / 2) / size).max(1);
        let is_misplaced =
            |(index, row): (usize, &Row)| row.follows_gap && index % grids.spacing.rows != 0;
        let flaw = match (self.rows.len() % size, count) {
            (0, 2..) if self.rows.iter().enumerate().any(is_misplaced) => Some(Flaw::Spacing),
            (0, _) => None,
            (_, 1) => Some(Flaw::Rows { size: size as u8, rows }),
            _ => Some(Flaw::Run { size: size as u8, rows }),
        };
        let span = |index: usize| {
            let last = if index + 1 == count {
                self.rows.last()?
            } else {
                &self.rows[(index + 1) * size - 1]
            };
            Some((self.rows[index * size].bytes.start..last.bytes.end, flaw))
        };
        (0..count).filter_map(span).collect()
    }

    pub(super) fn is_endless(&self) -> bool {
        self.is_endless
    }

    /// Drops a first line that only looks like a row, such as a count or a date.
    fn drop_title(&mut self, text: &[u8], size: usize) {
        let [first, others @ ..] = &self.rows[..] else { return };
        let is_title = match others {
            [] => first.bytes.len() < 20 && !text[first.bytes.clone()].contains(&b'.'),
            _ => {
                others.len() % size == 0
                    && others.iter().all(|row| row.is_good)
                    && first.bytes.len() <= 40
            }
        };
        if is_title && !first.is_good {
            self.rows.remove(0);
        }
    }

    /// Drops the rows of empty fields that a spreadsheet writes between grids. They are told from
    /// rows of blanks by coming after every grid.
    fn drop_empty_table_rows(&mut self, text: &[u8], size: usize) {
        let is_empty =
            |row: &Row| text[row.bytes.clone()].iter().all(|byte| b",;\t\"".contains(byte));
        let is_whole = (self.rows.len() + 1) % (size + 1) <= 1;
        if is_whole && self.rows.iter().skip(size).step_by(size + 1).all(is_empty) {
            let mut places = 1..;
            self.rows.retain(|_| places.next().is_some_and(|place| place % (size + 1) != 0));
        }
    }
}

/// The empty lines that an input puts inside its grids.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Spacing {
    /// How many rows come between them.
    rows: usize,
    /// How many come together. More than this is a break.
    gap: usize,
}

impl Spacing {
    /// The spacing of lines of these kinds: by bands or single rows if most runs of rows are so.
    pub(in crate::read) fn of(kinds: impl Iterator<Item = Kind>, size: usize) -> Self {
        let kinds: Vec<_> =
            kinds.map(|kind| if kind == Kind::BadRow { Kind::Row } else { kind }).collect();
        let runs = kinds.split(|kind| matches!(kind, Kind::Empty | Kind::Title | Kind::Whole));
        let lengths = runs.map(|run| run.iter().filter(|&&kind| kind == Kind::Row).count());
        let lengths: Vec<usize> = lengths.filter(|&rows| rows > 0).collect();
        let is_usual = |&rows: &usize| {
            2 * lengths.iter().filter(|&&length| length == rows).count() > lengths.len()
        };
        let Some(rows) = (1..size).filter(|&rows| size.is_multiple_of(rows)).find(is_usual) else {
            return Self { rows: size, gap: 0 };
        };
        let groups: Vec<_> = kinds.chunk_by(|a, b| a == b).collect();
        let is_drawn = |group: &[Kind]| matches!(group[0], Kind::Row | Kind::Ruling);
        let inner = groups
            .windows(3)
            .filter(|near| is_drawn(near[0]) && near[1][0] == Kind::Empty && is_drawn(near[2]));
        Self { rows, gap: inner.map(|near| near[1].len()).min().unwrap_or(0) }
    }
}

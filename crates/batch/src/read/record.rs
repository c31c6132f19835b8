//! One record: a view into a parsed chunk.

use std::borrow::Cow;

use ninefold_core::text::Malformed;
use ninefold_core::{Grid, Puzzle};
use ninefold_rules::RuleFormat;

use super::chunk::{Records, Slot};
use super::{field::Field, rules, source::Source, warning::Warning, window::utf8};

/// What a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    /// A classic puzzle.
    Grid(&'a Grid),
    /// A puzzle of another layout, or one with pencilmarks.
    Puzzle(&'a Puzzle),
    /// No puzzle, for this reason.
    Malformed(&'a Malformed),
}

impl Records {
    /// Every record, in order.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        (0..self.len()).map(|index| Record { records: self, index })
    }
}

/// One record of an input.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    records: &'a Records,
    index: usize,
}

impl<'a> Record<'a> {
    /// The input that it came from.
    pub fn source(&self) -> &'a Source {
        self.records.source()
    }

    /// Its place among the input's records, from 1.
    #[inline]
    pub fn number(&self) -> u64 {
        self.records.chunk.first + self.index as u64
    }

    /// The line that it starts on, from 1.
    pub fn line(&self) -> u64 {
        self.records.chunk.span(self.index).line
    }

    /// The record as it came, without its last line end.
    pub fn text(&self) -> Cow<'a, str> {
        self.records.chunk.record_text(self.index).into()
    }

    /// Its puzzle, or why it has none.
    #[inline]
    pub fn entry(&self) -> Entry<'a> {
        let parsed = self.records;
        match parsed.slots.get(self.index).copied().unwrap_or(Slot::Grid(self.index)) {
            Slot::Grid(at) => Entry::Grid(&parsed.grids[at]),
            Slot::Puzzle(at) => Entry::Puzzle(&parsed.puzzles[at]),
            Slot::Malformed(at) => Entry::Malformed(&parsed.malformed[at]),
        }
    }

    /// The solution that the record states, if any: in a field of its own, or in the text that
    /// holds the puzzle. Words may stand around it. It is parsed on each call.
    pub fn solution(&self) -> Option<Stated> {
        if let Some((text, grid)) = self.plain_solution() {
            return Some(Stated { text: utf8(text).into(), cells: Ok(grid.into()) });
        }
        let source = self.source();
        let text = source.stated_text(self.records.chunk.record_text(self.index))?;
        let cells = match (self.entry(), &source.layouts.shared) {
            (Entry::Puzzle(puzzle), _) => source.stated(&text, puzzle.layout()),
            (Entry::Malformed(cause), None) => Err(cause.clone()),
            (Entry::Malformed(_), Some(empty)) => source.stated(&text, empty.layout()),
            (Entry::Grid(_), _) => source.stated(&text, &ninefold_core::Layout::classic()),
        };
        Some(Stated { text, cells })
    }

    /// A short cut to [`solution`](Self::solution), if the record is a classic puzzle with an
    /// answer that is written plainly and keeps the givens.
    #[doc(hidden)]
    pub fn solution_grid(&self) -> Option<Grid> {
        self.plain_solution().map(|(_, grid)| grid)
    }

    fn plain_solution(&self) -> Option<(&'a [u8], Grid)> {
        let source = self.source();
        if !source.is_classic() || !matches!(self.entry(), Entry::Grid(_)) {
            return None;
        }
        let text = source.framing.plain(self.records.chunk.record_bytes(self.index))?.solution?;
        Some((text, Grid::from_ascii(text.as_array()?)?))
    }

    /// The format of its text, if that has brought a layout or rules of its own.
    pub fn rule_format(&self) -> Option<RuleFormat> {
        let source = Some(self.source()).filter(|_| !matches!(self.entry(), Entry::Grid(_)))?;
        let fields = source.split(self.records.chunk.record_text(self.index)).fields;
        source.rule_format.or_else(|| rules::format_of(&source.columns.puzzle_text(&fields)?))
    }

    /// A doubt about the record, such as how its stated solution contradicts its givens.
    #[inline]
    pub fn warning(&self) -> Option<&'a Warning> {
        let warnings = &self.records.warnings;
        let at = warnings.binary_search_by_key(&self.index, |(index, _)| *index);
        Some(&warnings[at.ok()?].1)
    }

    /// The other fields: one for each of [`Source::columns`] in that order, then any that only
    /// this record has. They are split on each call.
    pub fn fields(&self) -> Vec<Field<'a>> {
        let (source, text) = (self.source(), self.records.chunk.record_bytes(self.index));
        let is_only_cells = || text.as_array().and_then(Grid::from_ascii).is_some();
        if source.columns().is_empty() && source.is_classic() && is_only_cells() {
            return Vec::new();
        }
        source.columns.carry(source.split(utf8(text)).fields)
    }
}

/// A solution as a record states it, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stated {
    /// The text of the field.
    pub text: String,
    /// Its cells in the puzzle's layout, perhaps with blanks, or why they cannot be read.
    pub cells: Result<Puzzle, Malformed>,
}

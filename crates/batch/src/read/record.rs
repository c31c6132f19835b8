//! One record: a view into a parsed chunk.

use std::borrow::Cow;

use ninefold_core::{Grid, Layout, Puzzle};

use super::chunk::Slot;
use super::{Malformed, Records, Source, Warning};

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

/// One record of an input.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    pub(super) records: &'a Records,
    pub(super) index: usize,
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
        self.records.chunk.record_text(self.index)
    }

    /// Its puzzle, or why it has none.
    #[inline]
    pub fn entry(&self) -> Entry<'a> {
        let parsed = &self.records.parsed;
        match parsed.slots.get(self.index).copied().unwrap_or(Slot::Grid(self.index)) {
            Slot::Grid(at) => Entry::Grid(&parsed.grids[at]),
            Slot::Puzzle(at) => Entry::Puzzle(&parsed.puzzles[at]),
            Slot::Malformed(at) => Entry::Malformed(&parsed.malformed[at]),
        }
    }

    /// The solution that the record states, if any. It is parsed on each call.
    pub fn solution(&self) -> Option<Stated> {
        let text = self.source().dialect.split(&self.text()).solution?.into_owned();
        let cells = match self.entry() {
            Entry::Grid(_) => self.records.chunk.stated(&text, &Layout::classic()),
            Entry::Puzzle(puzzle) => self.records.chunk.stated(&text, puzzle.layout()),
            Entry::Malformed(cause) => Err(cause.clone()),
        };
        Some(Stated { text, cells })
    }

    /// How the stated solution contradicts the givens, if it does.
    #[inline]
    pub fn warning(&self) -> Option<&'a Warning> {
        let warnings = &self.records.parsed.warnings;
        warnings
            .binary_search_by_key(&self.index, |(index, _)| *index)
            .ok()
            .map(|at| &warnings[at].1)
    }

    /// The other fields: one for each of [`Source::columns`] in that order, then any that only
    /// this record has. They are split on each call.
    pub fn fields(&self) -> Vec<Field<'a>> {
        let dialect = &self.source().dialect;
        match self.text() {
            Cow::Borrowed(text) => dialect.fields(text),
            Cow::Owned(text) => dialect.fields(&text).into_iter().map(Field::into_owned).collect(),
        }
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

/// A field that a record carries beside its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field<'a> {
    /// The name of its column.
    pub name: Cow<'a, str>,
    /// Its text, unquoted. Empty if the record lacks it.
    pub text: Cow<'a, str>,
    /// Whether the text is a JSON value other than a string, on one line.
    pub is_json: bool,
}

impl<'a> Field<'a> {
    pub(super) fn new(name: impl Into<Cow<'a, str>>, text: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.into(), text: text.into(), is_json: false }
    }

    pub(super) fn into_owned(self) -> Field<'static> {
        let Self { name, text, is_json } = self;
        Field { name: name.into_owned().into(), text: text.into_owned().into(), is_json }
    }
}

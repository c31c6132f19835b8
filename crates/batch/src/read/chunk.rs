//! The parallel part of reading: parsing a chunk into puzzles.

use std::sync::Arc;

use ninefold_core::text::Malformed;
use ninefold_core::{Grid, Puzzle};

use super::cut::{Even, Span};
use super::{source::Source, warning::Warning, window::utf8};

/// Whole records, not yet parsed.
#[derive(Debug)]
pub struct Chunk {
    pub(super) source: Arc<Source>,
    /// The number of the first record.
    pub(super) first: u64,
    /// The text of the input's first record, if this chunk starts with the second.
    pub(super) opening: Option<String>,
    pub(super) text: Vec<u8>,
    pub(super) spans: Spans,
}

#[derive(Debug)]
pub(super) enum Spans {
    Even { even: Even, line: u64 },
    Listed(Vec<Span>),
}

impl Chunk {
    /// The number of records.
    #[inline]
    pub fn len(&self) -> usize {
        match &self.spans {
            Spans::Even { even, .. } => even.count,
            Spans::Listed(spans) => spans.len(),
        }
    }

    /// Whether there are no records, which is never so.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Reads the cells of every record.
    pub fn parse(self) -> Records {
        let is_classic = self.source.is_classic();
        let grids = if is_classic { self.bare_grids() } else { Vec::new() };
        let (puzzles, malformed, slots, warnings) = Default::default();
        let mut records = Records { chunk: self, grids, puzzles, malformed, slots, warnings };
        for index in records.grids.len()..records.len() {
            let (Chunk { source, text, .. }, span) = (&records.chunk, records.chunk.span(index));
            let text = &text[span.bytes];
            if let Some(flaw) = span.flaw {
                records.push(index, Err(*flaw));
            } else if is_classic && let Some(plain) = source.framing.plain(text) {
                records.push_grid(plain.puzzle);
            } else {
                let row = source.split(utf8(text));
                match is_classic.then(|| source.plain_in(&row)).flatten() {
                    Some(grid) => records.push_grid(grid),
                    None => records.push(index, source.read(row)),
                }
            }
        }
        records.warn_about_input();
        records
    }

    /// The fastest way in: the first records, for as long as they are 81 cells and nothing else.
    fn bare_grids(&self) -> Vec<Grid> {
        let mut grids = Vec::with_capacity(self.len());
        if let Spans::Even { even: Even { width: 81, stride, .. }, .. } = self.spans
            && self.source.columns().is_empty()
        {
            // With no early exit the length is known, so the loop has no check for room.
            let mut first_bad = self.len();
            grids.extend(self.text.chunks_exact(stride).enumerate().map(|(at, line)| {
                line.first_chunk().and_then(Grid::from_ascii).unwrap_or_else(|| {
                    first_bad = first_bad.min(at);
                    Grid::default()
                })
            }));
            grids.truncate(first_bad);
        }
        grids
    }

    #[inline]
    pub(super) fn span(&self, index: usize) -> Span {
        match &self.spans {
            Spans::Even { even, line } => {
                let start = index * even.stride;
                Span { bytes: start..start + even.width, line: line + index as u64, flaw: None }
            }
            Spans::Listed(spans) => spans[index].clone(),
        }
    }

    pub(super) fn record_text(&self, index: usize) -> &str {
        utf8(self.record_bytes(index))
    }

    pub(super) fn record_bytes(&self, index: usize) -> &[u8] {
        &self.text[self.span(index).bytes]
    }
}

/// Which list holds a record's entry, and where.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slot {
    Grid(usize),
    Puzzle(usize),
    Malformed(usize),
}

/// A parsed [`Chunk`].
#[derive(Debug)]
pub struct Records {
    pub(super) chunk: Chunk,
    pub(super) grids: Vec<Grid>,
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) malformed: Vec<Malformed>,
    /// Empty while every record is a grid.
    pub(super) slots: Vec<Slot>,
    /// Each with the index of its record, in order.
    pub(super) warnings: Vec<(usize, Warning)>,
}

impl Records {
    /// The input that they came from.
    pub fn source(&self) -> &Arc<Source> {
        &self.chunk.source
    }

    /// The number of records.
    #[inline]
    pub fn len(&self) -> usize {
        self.chunk.len()
    }

    /// Whether there are no records, which is never so.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The puzzle of every [`Entry::Grid`](crate::Entry::Grid), in order.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The puzzle of every [`Entry::Puzzle`](crate::Entry::Puzzle), in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    #[inline]
    fn push_grid(&mut self, grid: Grid) {
        if !self.slots.is_empty() {
            self.slots.push(Slot::Grid(self.grids.len()));
        }
        self.grids.push(grid);
    }

    fn push(&mut self, index: usize, read: Result<(Puzzle, Warning), Malformed>) {
        let slot = match read {
            Ok((puzzle, warning)) => {
                if !warning.is_empty() {
                    self.warnings.push((index, warning));
                }
                if let Some(grid) = puzzle.to_grid() {
                    return self.push_grid(grid);
                }
                self.puzzles.push(puzzle);
                Slot::Puzzle(self.puzzles.len() - 1)
            }
            Err(cause) => {
                self.malformed.push(cause);
                Slot::Malformed(self.malformed.len() - 1)
            }
        };
        self.slots.extend((self.slots.len()..index).map(Slot::Grid));
        self.slots.push(slot);
    }

    /// Gives the doubts about the whole input once, with its first two records.
    fn warn_about_input(&mut self) {
        let Chunk { source, first, opening, .. } = &self.chunk;
        if *first > 2 {
            return;
        }
        let puzzle_in = |text: &str| source.read(source.split(text)).ok().map(|(puzzle, _)| puzzle);
        let is_full = |puzzle: &Puzzle| puzzle.clues() == puzzle.candidates().len();
        let puzzle = puzzle_in(opening.as_deref().unwrap_or(self.chunk.record_text(0)));
        let doubt = source.columns.doubt(puzzle.as_ref().is_some_and(is_full));
        let doubt = doubt.filter(|_| *first == 1);
        // The place in this chunk of the input's second record.
        let second = usize::from(*first == 1);
        if second < self.len()
            && let Some(puzzle) = puzzle.filter(|it| it.clues() > 0 && !is_full(it))
            && let Some(next) = puzzle_in(self.chunk.record_text(second))
            && puzzle.judge(&next).is_ok()
        {
            let doubt = "this record solves the one before; if every other record is a solution, \
                         they are all being read as puzzles";
            self.warn(second, doubt.into());
        }
        if let Some(doubt) = doubt {
            self.warn(0, doubt);
        }
    }

    fn warn(&mut self, index: usize, doubt: String) {
        let at = self.warnings.partition_point(|(other, _)| *other < index);
        if self.warnings.get(at).is_none_or(|(other, _)| *other != index) {
            self.warnings.insert(at, (index, Warning::NONE));
        }
        self.warnings[at].1.doubts.push(doubt);
    }
}

//! The parallel part of reading: parsing a chunk into puzzles.

use std::borrow::Cow;
use std::sync::Arc;

use ninefold_core::{Cell, Grid, Layout, Puzzle};

use super::cut::{Even, Span};
use super::format::Parts;
use super::{Malformed, Record, Source, Warning, text};

/// Whole records, not yet parsed.
#[derive(Debug)]
pub struct Chunk {
    pub(super) source: Arc<Source>,
    /// The number of the first record.
    pub(super) first: u64,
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
        let mut parsed = Parsed::default();
        let is_classic = self.source.rules.is_classic();
        if is_classic {
            parsed.grids.reserve_exact(self.len());
            self.parse_bare_lines(&mut parsed.grids);
        }
        for index in parsed.grids.len()..self.len() {
            let span = self.span(index);
            let is_simple = is_classic && span.flaw.is_none();
            match is_simple.then(|| self.source.dialect.plain(&self.text[span.bytes])).flatten() {
                Some(grid) => parsed.push_grid(grid),
                None => parsed.push(index, self.read(index)),
            }
        }
        Records { chunk: self, parsed }
    }

    /// The fastest way in, for as long as the records are 81 characters and nothing else.
    fn parse_bare_lines(&self, grids: &mut Vec<Grid>) {
        let Spans::Even { even: Even { width: 81, stride, .. }, .. } = self.spans else { return };
        if self.source.columns().is_empty() {
            let lines = self.text.chunks_exact(stride);
            grids.extend(lines.map_while(|line| Grid::from_ascii(line.first_chunk()?)));
        }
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

    pub(super) fn record_text(&self, index: usize) -> Cow<'_, str> {
        text::decode(&self.text[self.span(index).bytes])
    }

    fn read(&self, index: usize) -> Result<(Puzzle, Option<Warning>), Malformed> {
        if let Some(flaw) = self.span(index).flaw {
            return Err(Malformed::new(flaw));
        }
        let (text, Source { dialect, rules, .. }) = (self.record_text(index), &*self.source);
        let Parts { cells, regions, solution, .. } = dialect.split(&text);
        let (cells, layout) = (cells?, rules.layout(regions.as_deref())?);
        let puzzle = Puzzle::from_candidates(layout, &cells).map_err(Malformed::new)?;
        let stated = solution.and_then(|text| self.stated(&text, puzzle.layout()).ok());
        let warning = stated.and_then(|stated| contradiction(&puzzle, &stated));
        Ok((puzzle, warning))
    }

    pub(super) fn stated(&self, text: &str, layout: &Layout) -> Result<Puzzle, Malformed> {
        let cells = self.source.notation.read(text)?;
        Puzzle::from_candidates(layout.clone(), &cells).map_err(Malformed::new)
    }
}

fn contradiction(puzzle: &Puzzle, stated: &Puzzle) -> Option<Warning> {
    let mut pairs = puzzle.candidates().iter().zip(stated.candidates());
    let index =
        pairs.position(|(&allowed, &held)| held.len() == 1 && (allowed & held).is_empty())?;
    let size = puzzle.layout().size();
    let place = Cell::new(index as u16).name(size);
    let mut cause = format!("the stated solution contradicts the puzzle at {place}");
    // In a region map, most cells hold the same label as the next.
    let repeats =
        stated.candidates().windows(2).filter(|pair| pair[0] == pair[1] && pair[0].len() == 1);
    if 3 * repeats.count() > size * size {
        cause.push_str("; if it is a region map, pass --variant jigsaw");
    }
    Some(Warning(cause))
}

/// Which list holds a record's entry, and where.
#[derive(Clone, Copy, Debug)]
pub(super) enum Slot {
    Grid(usize),
    Puzzle(usize),
    Malformed(usize),
}

#[derive(Debug, Default)]
pub(super) struct Parsed {
    pub(super) grids: Vec<Grid>,
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) malformed: Vec<Malformed>,
    /// Empty while every record is a grid.
    pub(super) slots: Vec<Slot>,
    /// Each with the index of its record, in order.
    pub(super) warnings: Vec<(usize, Warning)>,
}

impl Parsed {
    #[inline]
    fn push_grid(&mut self, grid: Grid) {
        if !self.slots.is_empty() {
            self.slots.push(Slot::Grid(self.grids.len()));
        }
        self.grids.push(grid);
    }

    fn push(&mut self, index: usize, read: Result<(Puzzle, Option<Warning>), Malformed>) {
        let slot = match read {
            Ok((puzzle, warning)) => {
                self.warnings.extend(warning.map(|warning| (index, warning)));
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
        self.slots.extend((self.slots.len()..index).map(Slot::Grid).chain([slot]));
    }
}

/// A parsed [`Chunk`].
#[derive(Debug)]
pub struct Records {
    pub(super) chunk: Chunk,
    pub(super) parsed: Parsed,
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
        &self.parsed.grids
    }

    /// The puzzle of every [`Entry::Puzzle`](crate::Entry::Puzzle), in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.parsed.puzzles
    }

    /// Every record, in order.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        (0..self.len()).map(|index| Record { records: self, index })
    }
}

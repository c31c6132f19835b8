//! Reading a whole input into memory.

use ninefold_batch::{Entry, ReadError, Reader};
use ninefold_core::{Grid, Puzzle, Solver};

use crate::origin::Origin;

/// Everything in one input.
pub(crate) struct Loaded {
    pub(crate) origin: Origin,
    pub(crate) puzzles: Puzzles,
    /// The line that each puzzle starts on.
    pub(crate) lines: Vec<u64>,
    /// A diagnostic for each record that holds no puzzle.
    pub(crate) malformed: Vec<String>,
}

/// An input's puzzles: grids if all are classic.
pub(crate) enum Puzzles {
    Grids(Vec<Grid>),
    Others(Vec<Puzzle>),
}

pub(crate) fn load(mut reader: Reader) -> Result<Loaded, ReadError> {
    let source = reader.source().clone();
    let (mut puzzles, mut lines, mut malformed) =
        (Puzzles::Grids(Vec::new()), Vec::new(), Vec::new());
    while let Some(chunk) = reader.next_chunk(Solver::BATCH_SIZE)? {
        for record in chunk.parse().iter() {
            match record.entry() {
                Entry::Grid(grid) => puzzles.push_grid(*grid),
                Entry::Puzzle(puzzle) => puzzles.push(puzzle.clone()),
                Entry::Malformed(cause) => {
                    malformed.push(format!("{}:{}: {cause}", source.name(), record.line()));
                    continue;
                }
            }
            lines.push(record.line());
        }
    }
    let others = match &puzzles {
        Puzzles::Grids(_) => &[][..],
        Puzzles::Others(others) => others,
    };
    Ok(Loaded { origin: Origin::new(source.name(), others), puzzles, lines, malformed })
}

impl Puzzles {
    fn push_grid(&mut self, grid: Grid) {
        match self {
            Self::Grids(grids) => grids.push(grid),
            Self::Others(others) => others.push(grid.into()),
        }
    }

    fn push(&mut self, puzzle: Puzzle) {
        match self {
            Self::Grids(grids) => {
                *self = Self::Others(grids.drain(..).map(Puzzle::from).chain([puzzle]).collect());
            }
            Self::Others(others) => others.push(puzzle),
        }
    }
}

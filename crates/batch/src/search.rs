//! Searching all the records of a chunk at once, whatever their kinds.
//!
//! A chunk keeps its classic grids apart from its other puzzles, because the solver is fastest on a
//! slice of one type. This module alone puts their results back in the order of the records.

use std::borrow::Cow;
use std::iter::repeat;

use ninefold_core::{Clash, Count, Grid, Outcome, Puzzle, Solver, Status};

use crate::read::{Entry, Malformed, Record, Records};
use crate::split::count_parallel;
use crate::write::Value;

/// A puzzle that proves to have this many solutions is worth splitting between threads. A classic
/// one needs far more, because the solver counts those in bulk, and less well once they are split.
const LARGE_COUNT: u64 = 1_000_000;
const LARGE_CLASSIC_COUNT: u64 = 4_000_000_000;

/// The puzzle of a record that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyPuzzle<'a> {
    /// A classic puzzle.
    Grid(&'a Grid),
    /// Any other.
    Puzzle(&'a Puzzle),
}

/// What solving made of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<'a> {
    /// The outcome of a classic puzzle.
    Grid(&'a Outcome<Grid>),
    /// The outcome of a puzzle of another layout, or one with pencilmarks.
    Puzzle(&'a Outcome<Puzzle>),
    /// The record holds no puzzle, for this reason.
    Malformed(&'a Malformed),
}

/// The outcomes of a chunk, from [`Records::solve`].
#[derive(Clone, Debug, Default)]
pub struct Outcomes {
    grids: Vec<Outcome<Grid>>,
    puzzles: Vec<Outcome<Puzzle>>,
}

impl Records {
    /// Solves every puzzle.
    pub fn solve(&self, solver: &mut Solver) -> Outcomes {
        let grids = solver.solve_batch(self.grids());
        Outcomes { grids, puzzles: solver.solve_batch(self.puzzles()) }
    }

    /// Counts each record's solutions, stopping at `limit`. A malformed record has none.
    pub fn count(&self, solver: &mut Solver, limit: u64) -> Vec<Count> {
        self.count_with(solver, limit, false)
    }

    /// The same, but a count that proves large goes on with [`count_parallel`]. The solver should
    /// have no guess budget.
    pub fn count_parallel(&self, solver: &mut Solver, limit: u64) -> Vec<Count> {
        self.count_with(solver, limit, true)
    }

    fn count_with(&self, solver: &mut Solver, limit: u64, split: bool) -> Vec<Count> {
        let unsplit = |is_classic: bool| match (split, is_classic) {
            (false, _) => limit,
            (true, false) => limit.min(LARGE_COUNT),
            (true, true) => limit.min(LARGE_CLASSIC_COUNT),
        };
        let for_grids = unsplit(true);
        let for_puzzles = unsplit(self.puzzles().iter().all(Puzzle::is_classic));
        let grids = solver.count_batch(self.grids(), for_grids).into_iter().zip(repeat(for_grids));
        let puzzles = solver.count_batch(self.puzzles(), for_puzzles).into_iter();
        let counts = self.merge(grids, puzzles.zip(repeat(for_puzzles)));
        let finish = |(record, count): (Record<'_>, _)| match (record.puzzle(), count) {
            (Ok(puzzle), Ok((count, most))) if count == Count::AtLeast(most) && most < limit => {
                count_parallel(solver, &puzzle.to_puzzle(), limit)
            }
            (_, Ok((count, _))) => count,
            (_, Err(_)) => Count::Exactly(0),
        };
        counts.map(finish).collect()
    }

    /// Pairs each record with the next result of its kind, or with why it has no puzzle.
    #[inline]
    fn merge<T>(
        &self,
        mut grids: impl Iterator<Item = T>,
        mut puzzles: impl Iterator<Item = T>,
    ) -> impl Iterator<Item = (Record<'_>, Result<T, &Malformed>)> {
        self.iter().map_while(move |record| match record.entry() {
            Entry::Grid(_) => Some((record, Ok(grids.next()?))),
            Entry::Puzzle(_) => Some((record, Ok(puzzles.next()?))),
            Entry::Malformed(cause) => Some((record, Err(cause))),
        })
    }
}

impl Outcomes {
    /// The answer to each of the `records` that were solved.
    #[inline]
    pub fn of<'a>(&'a self, records: &'a Records) -> impl Iterator<Item = Answer<'a>> {
        let grids = self.grids.iter().map(Answer::Grid);
        let merged = records.merge(grids, self.puzzles.iter().map(Answer::Puzzle));
        merged.map(|(_, answer)| answer.unwrap_or_else(Answer::Malformed))
    }
}

impl<'a> Answer<'a> {
    /// The puzzle's status, or `None` for a malformed record.
    #[inline]
    pub fn status(&self) -> Option<Status> {
        match self {
            Self::Grid(outcome) => Some(outcome.status()),
            Self::Puzzle(outcome) => Some(outcome.status()),
            Self::Malformed(_) => None,
        }
    }

    /// A solution, if one was found.
    #[inline]
    pub fn solution(&self) -> Option<AnyPuzzle<'a>> {
        match self {
            Self::Grid(outcome) => outcome.solution().map(AnyPuzzle::Grid),
            Self::Puzzle(outcome) => outcome.solution().map(AnyPuzzle::Puzzle),
            Self::Malformed(_) => None,
        }
    }

    /// The two givens at fault, if the puzzle is invalid.
    pub fn clash(&self) -> Option<Clash> {
        match self {
            Self::Grid(outcome) => outcome.clash(),
            Self::Puzzle(outcome) => outcome.clash(),
            Self::Malformed(_) => None,
        }
    }
}

impl<'a> Record<'a> {
    /// Its puzzle.
    ///
    /// # Errors
    ///
    /// If it has none.
    #[inline]
    pub fn puzzle(&self) -> Result<AnyPuzzle<'a>, &'a Malformed> {
        match self.entry() {
            Entry::Grid(grid) => Ok(AnyPuzzle::Grid(grid)),
            Entry::Puzzle(puzzle) => Ok(AnyPuzzle::Puzzle(puzzle)),
            Entry::Malformed(cause) => Err(cause),
        }
    }
}

impl<'a> AnyPuzzle<'a> {
    /// The puzzle in the type that holds every kind.
    pub fn to_puzzle(self) -> Cow<'a, Puzzle> {
        match self {
            Self::Grid(grid) => Cow::Owned(Puzzle::from(*grid)),
            Self::Puzzle(puzzle) => Cow::Borrowed(puzzle),
        }
    }
}

impl<'a> From<AnyPuzzle<'a>> for Value<'a> {
    #[inline]
    fn from(puzzle: AnyPuzzle<'a>) -> Self {
        match puzzle {
            AnyPuzzle::Grid(grid) => Self::Grid(grid),
            AnyPuzzle::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }
    }
}

//! A game in progress: which of a player's entries are wrong.

use alloc::vec::Vec;

use crate::puzzle::{Cell, Digit, Puzzle};
use crate::solver::{Outcome, Solver, Status};

/// How a player's entries stand, from [`Solver::review`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    wrong: Vec<Cell>,
    /// The number of the puzzle's blanks, and how many of them are filled rightly.
    blanks: usize,
    right: usize,
}

/// Why entries cannot be reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The entries are for a grid of another size.
    #[error("expected {expected} cells, found {found}")]
    Length {
        /// The number of cells in the puzzle.
        expected: usize,
        /// The number in the entries' grid.
        found: usize,
    },
    /// The puzzle has no solution, or a search was stopped.
    #[error("the puzzle is {0}")]
    Unsolved(Status),
}

impl Review {
    /// The cells at fault, in reading order. Without them, the entries lead to a solution.
    pub fn wrong_cells(&self) -> &[Cell] {
        &self.wrong
    }

    /// The share of the puzzle's blanks that are filled rightly, from 0 to 1. It is 1 if there
    /// are no blanks.
    pub fn cells_right(&self) -> f64 {
        if self.blanks == 0 { 1.0 } else { self.right as f64 / self.blanks as f64 }
    }
}

impl Solver {
    /// Finds the wrong ones among `entries`: the digits that a player has filled in, with or
    /// without the givens. A cell with several candidates counts as empty.
    ///
    /// An entry is wrong if no solution has both it and the right entries before it, in reading
    /// order. In a unique puzzle, those are the entries that differ from the solution.
    ///
    /// ```
    /// use ninefold_core::{Cell, Grid, Solver};
    ///
    /// let givens = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
    /// let entries: Grid = givens.replacen("4..", "419", 1).parse()?;
    /// let review = Solver::new().review(&givens.parse::<Grid>()?.into(), &entries.into())?;
    /// assert_eq!(review.wrong_cells(), [Cell::new(2)]);
    /// assert_eq!(review.cells_right(), 1.0 / 64.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the sizes differ, the puzzle has no solution, or a search is stopped. A guess budget
    /// applies to each search: one for a unique puzzle, and at most one more for each entry.
    pub fn review(&mut self, puzzle: &Puzzle, entries: &Puzzle) -> Result<Review, ReviewError> {
        let (expected, found) = (puzzle.candidates().len(), entries.candidates().len());
        if found != expected {
            return Err(ReviewError::Length { expected, found });
        }
        let entries: Vec<(Cell, Digit)> =
            puzzle.layout().cells().filter_map(|cell| Some((cell, entries.get(cell)?))).collect();
        let wrong = self.find_wrong(puzzle, &entries).map_err(ReviewError::Unsolved)?;
        let is_right = |(cell, _): &&(Cell, Digit)| {
            puzzle.get(*cell).is_none() && wrong.binary_search(cell).is_err()
        };
        let right = entries.iter().filter(is_right).count();
        Ok(Review { wrong, blanks: expected - puzzle.clues(), right })
    }

    fn find_wrong(
        &mut self,
        puzzle: &Puzzle,
        entries: &[(Cell, Digit)],
    ) -> Result<Vec<Cell>, Status> {
        // `known` holds a solution that has all the right entries so far. An entry that it has
        // too needs no search, and once it is unique none does.
        let mut known = self.solve(puzzle);
        if known.solution().is_none() {
            return Err(known.status());
        }
        if known.status() != Status::Unique && self.extend(puzzle, entries)?.is_some() {
            return Ok(Vec::new());
        }
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for &(cell, digit) in entries {
            right.push((cell, digit));
            if known.solution().is_some_and(|solution| solution.get(cell) == Some(digit)) {
                continue;
            }
            if known.status() != Status::Unique
                && let Some(other) = self.extend(puzzle, &right)?
            {
                known = other;
                continue;
            }
            right.pop();
            wrong.push(cell);
        }
        Ok(wrong)
    }

    /// The outcome of `puzzle` with `entries` filled in, if that has a solution.
    fn extend(
        &mut self,
        puzzle: &Puzzle,
        entries: &[(Cell, Digit)],
    ) -> Result<Option<Outcome<Puzzle>>, Status> {
        let mut filled = puzzle.clone();
        for &(cell, digit) in entries {
            if !filled.candidates[cell.index()].contains(digit) {
                return Ok(None);
            }
            filled.candidates[cell.index()] = digit.into();
        }
        let outcome = self.solve(&filled);
        match outcome.status() {
            status @ (Status::Undecided | Status::Cancelled) => Err(status),
            _ => Ok(outcome.solution().is_some().then_some(outcome)),
        }
    }
}

//! A puzzle part-way through: hints, and whole explanations.

use std::fmt;
use std::iter::FusedIterator;

use ninefold_core::{CancelToken, Cell, DigitSet, Grid, Puzzle, Solver, Status};

use crate::analysis::Analyzer;
use crate::bits::Nine;
use crate::error::{NotRatable, NotUnique};
use crate::finder::Finder;
use crate::finding::Finding;
use crate::marks::{Marks, givens_and_pencilmarks};
use crate::reason::Reason;
use crate::step::Step;
use crate::technique::Techniques;

/// The digits placed so far and the candidates left. It always has a solution.
///
/// If it has several, the uniqueness techniques are not used on it, and no explanation finishes it.
///
/// ```
/// use ninefold_logic::{Position, Techniques};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let hint = Position::new(&line.parse()?)?.hint(Techniques::ALL).unwrap();
/// assert_eq!(hint.to_string(), "Hidden single: 8 has one place left in box 2, so r1c6 is 8.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    marks: Marks,
    is_unique: bool,
}

impl Position {
    /// The position with these digits, where a blank's candidates are the digits no peer holds.
    ///
    /// # Errors
    ///
    /// If there is no solution: the status is `Invalid` or `Unsolvable`.
    pub fn new(grid: &Grid) -> Result<Self, NotUnique> {
        Self::with_status(Marks::new(grid), Solver::new().solve(grid).status())
    }

    /// Like [`Position::new`], but a blank keeps only the candidates in its `pencilmarks`, which
    /// are in reading order. Those of a filled cell are ignored.
    ///
    /// # Errors
    ///
    /// If the digits and pencilmarks leave no solution, as after a player's mistake.
    pub fn with_pencilmarks(grid: &Grid, pencilmarks: &[DigitSet; 81]) -> Result<Self, NotUnique> {
        let marks = Marks::with_pencilmarks(grid, pencilmarks)?;
        let (status, _) = marks.solve(&mut Solver::new());
        Self::with_status(marks, status)
    }

    /// The position of a classic puzzle, with or without pencilmarks. A cell with just one
    /// candidate counts as filled.
    ///
    /// # Errors
    ///
    /// If the puzzle is of another kind, or has no solution.
    pub fn from_puzzle(puzzle: &Puzzle) -> Result<Self, NotRatable> {
        if let Some(grid) = puzzle.to_grid() {
            return Ok(Self::new(&grid)?);
        }
        let (grid, pencilmarks) = givens_and_pencilmarks(puzzle)?;
        Ok(Self::with_pencilmarks(&grid, pencilmarks)?)
    }

    fn with_status(marks: Marks, status: Status) -> Result<Self, NotUnique> {
        match status {
            Status::Unique => Ok(Self { marks, is_unique: true }),
            Status::Multiple => Ok(Self { marks, is_unique: false }),
            _ => Err(NotUnique(status)),
        }
    }

    /// The digits placed so far, givens included.
    pub fn grid(&self) -> Grid {
        self.marks.grid()
    }

    /// The candidates of `cell`: none if it is filled or outside the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let digits = if cell.index() < 81 { self.marks.digits(cell.index()) } else { Nine::EMPTY };
        DigitSet::from_bits(digits.0.into())
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.marks.open().is_empty()
    }

    /// Whether there is exactly one solution.
    pub fn is_unique(&self) -> bool {
        self.is_unique
    }

    /// The easiest step that the `allowed` techniques offer; `None` if solved or stuck.
    pub fn hint(&self, allowed: Techniques) -> Option<Step> {
        let finding = self.find(&mut Finder::default(), allowed)?;
        Some(Step::new(&finding, &self.marks))
    }

    /// Takes one hint after another, until the position is solved or stuck.
    pub fn explain(self, allowed: Techniques) -> Explanation {
        Explanation { position: self, allowed, finder: Finder::default() }
    }

    fn find(&self, finder: &mut Finder, allowed: Techniques) -> Option<Finding<Reason>> {
        if self.is_unique {
            return finder.find(&self.marks, allowed);
        }
        let nested = allowed & Techniques::NESTED;
        let easier = finder.find(&self.marks, allowed - nested - Techniques::UNIQUENESS);
        // A nested search that finds nothing can take minutes, so first see that there is hope.
        if easier.is_none() && nested.first().is_some() && self.has_false_candidate() {
            return finder.find(&self.marks, nested);
        }
        easier
    }

    /// Whether some candidate is in no solution.
    fn has_false_candidate(&self) -> bool {
        let puzzle = self.marks.puzzle();
        Analyzer::new().true_candidates(&puzzle).is_ok_and(|true_ones| true_ones != puzzle)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({})", self.grid())
    }
}

/// The steps that solve a [`Position`], each worked out when asked for.
///
/// Every step fills a cell or removes a candidate, so it always ends. It is stuck if it ends and
/// its position is not solved.
#[derive(Clone, Debug)]
#[must_use]
pub struct Explanation {
    position: Position,
    allowed: Techniques,
    finder: Finder,
}

impl Explanation {
    /// The position after the steps taken so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes the explanation end early once `token` is cancelled, even in the search for a step.
    pub fn cancel_on(mut self, token: CancelToken) -> Self {
        self.finder.cancel = Some(token);
        self
    }
}

impl Iterator for Explanation {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let found = self.position.find(&mut self.finder, self.allowed);
        let finding = found.as_ref()?;
        let step = Step::new(finding, &self.position.marks);
        finding.effect.apply(&mut self.position.marks);
        Some(step)
    }
}

impl FusedIterator for Explanation {}

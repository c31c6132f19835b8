//! A puzzle part-way through: hints, and whole explanations.

use std::fmt;
use std::iter::FusedIterator;

use ninefold_core::{Cell, DigitSet, Grid, Layout, Puzzle, Solver, Status};

use crate::bits::Nine;
use crate::finding::Finding;
use crate::ladder::Ladder;
use crate::marks::Marks;
use crate::{Candidate, NotUnique, Step, Techniques};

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
        if grid.clash().is_some() {
            return Err(NotUnique(Status::Invalid));
        }
        let mut position = Self { marks: Marks::new(grid), is_unique: false };
        for (cell, kept) in pencilmarks.iter().enumerate() {
            for digit in (position.marks.digits(cell) - Nine(kept.bits() as u16)).iter() {
                position.marks.remove(Candidate::new(cell, digit));
            }
        }
        let layout = Layout::classic();
        let options = |cell| grid.get(cell).map_or(position.candidates(cell), DigitSet::from);
        let options: Vec<DigitSet> = layout.cells().map(options).collect();
        let puzzle = Puzzle::from_candidates(layout, &options).expect("81 sets of digits up to 9");
        match Solver::new().solve(&puzzle).status() {
            // Two pencilmarks that clash are not two givens that do.
            Status::Invalid => Err(NotUnique(Status::Unsolvable)),
            status => Self::with_status(position.marks, status),
        }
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
        let finding = self.find(&mut Ladder::default(), allowed)?;
        Some(Step::new(&finding, &self.marks))
    }

    /// Takes one hint after another, until the position is solved or stuck.
    pub fn explain(self, allowed: Techniques) -> Explanation {
        Explanation { position: self, allowed, ladder: Ladder::default() }
    }

    fn find(&self, ladder: &mut Ladder, allowed: Techniques) -> Option<Finding> {
        let sound = if self.is_unique { allowed } else { allowed - Techniques::UNIQUENESS };
        ladder.find(&self.marks, sound)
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
    ladder: Ladder,
}

impl Explanation {
    /// The position after the steps taken so far.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl Iterator for Explanation {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let finding = self.position.find(&mut self.ladder, self.allowed)?;
        let step = Step::new(&finding, &self.position.marks);
        finding.effect.apply(&mut self.position.marks);
        Some(step)
    }
}

impl FusedIterator for Explanation {}

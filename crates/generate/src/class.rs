//! A small, exact key for a puzzle and all that are equivalent to it.

use std::array;

use ninefold_core::{Grid, Outcome, Solver, Status};

use crate::lists::IntoVec;
use crate::minimize::only_solution;

/// A class of equivalent puzzles: their [minlex form](Grid::canon), packed into 36 bytes.
///
/// It is the form itself and not a hash, so different classes are never equal. A `BTreeSet` of
/// them takes under 90 bytes each.
///
/// ```
/// use ninefold_core::{Grid, Transform};
/// use ninefold_generate::Class;
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// assert_eq!(Class::of(&puzzle), Class::of(&Transform::random(42, 0).apply(&puzzle)));
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Class([u32; 9]);

impl Class {
    /// The class that `puzzle` belongs to.
    pub fn of(puzzle: &Grid) -> Self {
        Self::from_form(&puzzle.canon().0)
    }

    fn from_form(form: &Grid) -> Self {
        let (rows, _) = form.digits().as_chunks::<9>();
        let number = |row: &[u8; 9]| row.iter().fold(0, |sum, &digit| 10 * sum + u32::from(digit));
        // The last rows differ most, so with those first a comparison ends soonest.
        Self(array::from_fn(|row| number(&rows[8 - row])))
    }
}

/// What two puzzles must share, up to symmetry, to be of one [`Class`].
///
/// ```
/// use ninefold_generate::{Equivalence, Generator, Request};
///
/// // One seed digs the same solution, whatever the number of clues.
/// let first = |clues| Generator::new(1, Request::default().clues(clues..=clues)).unwrap().next();
/// let puzzles = [40, 50].map(|clues| first(clues).unwrap().puzzle);
/// let by_puzzle = Equivalence::Puzzle.classes(&puzzles);
/// let by_solution = Equivalence::Solution.classes(&puzzles);
/// assert!(by_puzzle[0] != by_puzzle[1] && by_solution[0] == by_solution[1]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Equivalence {
    /// Their clues. Nothing is solved, so any clues will do.
    #[default]
    Puzzle,
    /// Their solution, of which each must have just one.
    Solution,
}

impl Equivalence {
    /// For each puzzle, the [minlex form](Grid::canon) of what is compared. Where that is the
    /// solution and the puzzle is not unique, its status is given instead.
    pub fn forms(self, puzzles: &[Grid]) -> Vec<Result<Grid, Status>> {
        let of_solution = |it: &Outcome| Ok(only_solution(it).ok_or(it.status())?.canon().0);
        match self {
            Self::Puzzle => puzzles.iter().map(|puzzle| Ok(puzzle.canon().0)).into_vec(),
            Self::Solution => Solver::new().solve_batch(puzzles).iter().map(of_solution).into_vec(),
        }
    }

    /// The same as [`forms`](Self::forms), packed as keys.
    pub fn classes(self, puzzles: &[Grid]) -> Vec<Result<Class, Status>> {
        self.forms(puzzles).into_iter().map(|form| Ok(Class::from_form(&form?))).into_vec()
    }
}

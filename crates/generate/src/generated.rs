//! What a generator makes.

use ninefold_core::{Grid, Puzzle};
use ninefold_logic::{Grade, Rating};

/// A new puzzle and its only solution, as [`Grid`]s or as [`Puzzle`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated<P = Grid> {
    /// The puzzle.
    pub puzzle: P,
    /// Its solution.
    pub solution: P,
    /// Its rating, if it is classic and the request asked for a rating or a difficulty.
    pub rating: Option<Rating>,
    /// Its grade, if it is not classic and the request asked for a difficulty.
    pub grade: Option<Grade>,
    /// How many clues stayed because their test ran out of work. With any, the puzzle may not be
    /// minimal, though it is proven unique.
    pub undecided_clues: usize,
}

impl From<Generated<Grid>> for Generated<Puzzle> {
    fn from(
        Generated { puzzle, solution, rating, grade, undecided_clues }: Generated<Grid>,
    ) -> Self {
        Self { puzzle: puzzle.into(), solution: solution.into(), rating, grade, undecided_clues }
    }
}

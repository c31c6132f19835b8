//! The two kinds of puzzle that a solver takes.

use self::sealed::{Sealed, Slice};
use crate::{Clash, Grid, Puzzle};

/// A [`Grid`] or a [`Puzzle`]. Its solutions are of the same type.
pub trait Solvable: Sealed {}

impl Solvable for Grid {}
impl Solvable for Puzzle {}

/// What the solver needs of a puzzle. Other crates cannot name these items.
#[allow(unreachable_pub, reason = "a public trait's bounds must be public")]
pub(super) mod sealed {
    use crate::{Clash, Grid, Puzzle};

    #[derive(Debug)]
    pub enum Slice<'a> {
        Grids(&'a [Grid]),
        Puzzles(&'a [Puzzle]),
    }

    pub trait Sealed: Clone + Into<Puzzle> + From<Grid> {
        const IS_GRID: bool;
        fn slice(puzzles: &[Self]) -> Slice<'_>;
        fn find_clash(&self) -> Option<Clash>;
        fn from_solution(solution: Puzzle) -> Option<Self>;
    }
}

impl Sealed for Grid {
    const IS_GRID: bool = true;

    #[inline]
    fn slice(puzzles: &[Self]) -> Slice<'_> {
        Slice::Grids(puzzles)
    }

    fn find_clash(&self) -> Option<Clash> {
        self.clash()
    }

    fn from_solution(solution: Puzzle) -> Option<Self> {
        solution.to_grid()
    }
}

impl Sealed for Puzzle {
    const IS_GRID: bool = false;

    fn slice(puzzles: &[Self]) -> Slice<'_> {
        Slice::Puzzles(puzzles)
    }

    fn find_clash(&self) -> Option<Clash> {
        self.clash()
    }

    fn from_solution(solution: Puzzle) -> Option<Self> {
        Some(solution)
    }
}

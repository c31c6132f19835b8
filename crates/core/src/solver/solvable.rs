//! The two kinds of puzzle that a solver takes.

use crate::{Clash, Grid, Puzzle};

/// A [`Grid`] or a [`Puzzle`]. Its solutions are of the same type.
pub trait Solvable: Sealed {}

impl Solvable for Grid {}
impl Solvable for Puzzle {}

/// What the solver needs of a puzzle. Other crates cannot name this trait.
#[allow(unreachable_pub, reason = "a public trait's bounds must be public")]
pub trait Sealed: Clone + Into<Puzzle> {
    #[doc(hidden)]
    fn clash(&self) -> Option<Clash>;
    #[doc(hidden)]
    fn from_solution(solution: Puzzle) -> Self;
}

impl Sealed for Grid {
    fn clash(&self) -> Option<Clash> {
        Grid::clash(self)
    }

    fn from_solution(solution: Puzzle) -> Self {
        solution.to_grid().unwrap_or_default()
    }
}

impl Sealed for Puzzle {
    fn clash(&self) -> Option<Clash> {
        Puzzle::clash(self)
    }

    fn from_solution(solution: Puzzle) -> Self {
        solution
    }
}

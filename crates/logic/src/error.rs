//! Why a puzzle cannot be rated or explained.

use ninefold_core::Status;

/// A puzzle was not proven to have exactly one solution, or the work on it was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", match .0 {
    Status::Multiple => "the puzzle has more than one solution",
    Status::Unsolvable => "the puzzle has no solution",
    Status::Invalid => "two of the puzzle's digits clash",
    Status::Cancelled => "the search was cancelled",
    _ => "the search stopped before proving the puzzle unique",
})]
pub struct NotUnique(pub(crate) Status);

impl NotUnique {
    /// What the solver found instead.
    pub fn status(self) -> Status {
        self.0
    }
}

/// Why a [`Puzzle`](ninefold_core::Puzzle), which may be of any kind, cannot be rated or explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NotRatable {
    /// It has another size or layout, or extra rules.
    #[error("only classic 9×9 puzzles are taken")]
    NotClassic,
    /// It is classic, but its solutions are not as needed.
    #[error(transparent)]
    NotUnique(#[from] NotUnique),
}

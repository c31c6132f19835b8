//! How much work a question to the solver may take. Work is counted in guesses and not in time, so a
//! budget runs out at the same point on every machine.

use ninefold_core::{Options, Solver};

use super::draft::Draft;

/// The guesses for a question about a grid of up to 16×16, where they seldom run out.
pub(super) const AMPLE: u64 = 200_000;

/// The guesses for a question about a larger grid, where any number would run out.
const LARGE: u64 = 10_000;

/// The guesses for each test of a draft once one has run out. It can then no longer be proven
/// minimal, and hard tests only grow more common.
const HURRIED: u64 = 500;

/// The guesses for a set of cages, which is cheaper to replace than to test for long.
pub(super) const CAGES: u64 = 20_000;

/// A solver that gives up after this many guesses.
pub(super) fn solver(guesses: u64) -> Solver {
    Solver::with_options(Options::default().max_guesses(guesses))
}

/// The guesses for a question about a grid of this size.
pub(super) fn guesses(size: usize) -> u64 {
    if size <= 16 { AMPLE } else { LARGE }
}

/// A solver for the next test of `draft`.
pub(super) fn solver_for(draft: &Draft<'_>) -> Solver {
    solver(if draft.undecided_clues == 0 { guesses(draft.model.layout().size()) } else { HURRIED })
}

//! The front door: one type that picks the search for each puzzle.

mod meter;
mod options;
mod outcome;
mod solutions;
mod solvable;

use alloc::{boxed::Box, vec::Vec};

pub use self::meter::{CancelToken, Stats};
pub(crate) use self::meter::{Meter, Stop};
pub use self::options::{Engine, Options};
pub use self::outcome::{Count, Outcome, Status};
pub(crate) use self::solutions::Walk;
pub use self::solutions::{End, Solutions};
pub use self::solvable::Solvable;
use crate::learn::Learner;
use crate::{Board, Order, Puzzle, Rules, SimdLevel};

/// Solves, counts and enumerates. It is cheap to make, and faster when reused.
#[derive(Clone, Debug)]
pub struct Solver {
    options: Options,
    simd: SimdLevel,
    stats: Stats,
}

impl Solver {
    /// A solver with the default [`Options`].
    pub fn new() -> Self {
        Self::with_options(Options::default())
    }

    /// A solver with these options.
    pub fn with_options(options: Options) -> Self {
        let simd =
            options.simd.filter(|level| level.is_available()).unwrap_or_else(SimdLevel::best);
        Self { options, simd, stats: Stats::default() }
    }

    /// The SIMD level in use.
    pub fn simd(&self) -> SimdLevel {
        self.simd
    }

    /// The work done by `solve`, `count` and their batch forms since the solver was made.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Finds a solution, and whether it is the only one.
    pub fn solve<P: Solvable>(&mut self, puzzle: &P) -> Outcome<P> {
        let mut solutions = self.solutions(puzzle);
        let outcome = solutions.outcome(puzzle, self.options.first);
        self.stats += solutions.stats();
        outcome
    }

    /// Solves each puzzle, in order. This is the fastest way to solve many.
    pub fn solve_batch<P: Solvable>(&mut self, puzzles: &[P]) -> Vec<Outcome<P>> {
        puzzles.iter().map(|puzzle| self.solve(puzzle)).collect()
    }

    /// Counts solutions, stopping at `limit`.
    pub fn count<P: Solvable>(&mut self, puzzle: &P, limit: u64) -> Count {
        let mut solutions = self.solutions(puzzle);
        let count = solutions.count_to(limit);
        self.stats += solutions.stats();
        count
    }

    /// Counts each puzzle's solutions, in order, stopping at `limit` for each.
    pub fn count_batch<P: Solvable>(&mut self, puzzles: &[P], limit: u64) -> Vec<Count> {
        puzzles.iter().map(|puzzle| self.count(puzzle, limit)).collect()
    }

    /// The puzzle's solutions, found lazily and depth-first.
    pub fn solutions<P: Solvable>(&self, puzzle: &P) -> Solutions<P> {
        Solutions::new(self.walk(&puzzle.clone().into()), Meter::new(&self.options))
    }

    /// The search for `puzzle`, or `None` if it plainly has no solution.
    fn walk(&self, puzzle: &Puzzle) -> Option<Box<dyn Walk>> {
        let (rules, order) = match self.options.engine {
            Engine::Norvig(rules, order) => (rules, order),
            Engine::Auto if !puzzle.layout().is_classic() => {
                return Some(Box::new(Learner::new(puzzle)));
            }
            Engine::Auto => (Rules::default(), Order::default()),
        };
        Some(Box::new(Board::from_puzzle(puzzle, rules).ok()?.search(order)))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

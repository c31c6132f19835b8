//! The front door: one type that picks the search for each puzzle.

mod count;
mod finding;
mod options;
mod outcome;
mod route;
mod solutions;
mod solvable;

use alloc::vec::Vec;
use core::{fmt, slice};

pub use self::options::{Engine, Options};
pub use self::outcome::{Count, Outcome, Status};
pub use self::solutions::{End, Solutions};
pub use self::solvable::Solvable;
use crate::search::{Classic, JOB_SIZE, Keep};
use crate::{Cell, Grid, SimdLevel, Stats};

/// Solves, counts and enumerates. It is cheap to make, and faster when reused.
///
/// A result depends only on the puzzle and the [`Options`]: never on the processor, or on the other
/// puzzles of a batch.
///
/// ```
/// use ninefold_core::{Count, Grid, Options, Solver, Status};
///
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(&Grid::EMPTY).status(), Status::Multiple);
/// assert_eq!(solver.count(&Grid::EMPTY, 1000), Count::AtLeast(1000));
/// assert_eq!(solver.solutions(&Grid::EMPTY).take(3).count(), 3);
///
/// let mut careful = Solver::with_options(Options::default().max_guesses(10));
/// assert_eq!(careful.solve(&Grid::EMPTY).status(), Status::Undecided);
/// ```
#[derive(Clone)]
pub struct Solver {
    options: Options,
    simd: SimdLevel,
    stats: Stats,
    classic: Classic,
}

impl Solver {
    /// How many puzzles a batch needs to reach full speed. A larger batch is worked through in
    /// pieces of this size, so it gains nothing more. The value may change between releases.
    pub const BATCH_SIZE: usize = JOB_SIZE;

    /// A solver with the default [`Options`].
    pub fn new() -> Self {
        Self::with_options(Options::default())
    }

    /// A solver with these options.
    pub fn with_options(options: Options) -> Self {
        let (simd, level) = SimdLevel::resolve(options.simd);
        Self { options, simd, stats: Stats::default(), classic: Classic::new(level) }
    }

    /// The SIMD level in use.
    pub fn simd(&self) -> SimdLevel {
        self.simd
    }

    /// The work done since the solver was made, apart from that of [`solutions`](Self::solutions).
    ///
    /// Unlike results, it depends on the SIMD level and on how puzzles were batched, unless the
    /// solver has a [budget](Options::max_guesses).
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Finds a solution, and whether it is the only one. Of several, it gives the first that
    /// [`solutions`](Self::solutions) would.
    pub fn solve<P: Solvable>(&mut self, puzzle: &P) -> Outcome<P> {
        let mut outcome = Last(Outcome::unsolved(None));
        self.solve_into(slice::from_ref(puzzle), &mut outcome);
        outcome.0
    }

    /// Solves each puzzle, in order. This is several times faster than one call for each.
    pub fn solve_batch<P: Solvable>(&mut self, puzzles: &[P]) -> Vec<Outcome<P>> {
        let mut outcomes = Vec::with_capacity(puzzles.len());
        self.solve_into(puzzles, &mut outcomes);
        outcomes
    }

    fn solve_into<P: Solvable>(&mut self, puzzles: &[P], outcomes: &mut impl Extend<Outcome<P>>) {
        let first = self.options.first;
        let goal = if first { (1, Keep::Any) } else { (2, Keep::Leftmost) };
        self.search(
            puzzles,
            goal,
            #[inline(always)]
            |puzzle, finding| finding.outcome(puzzle, first),
            outcomes,
        );
    }

    /// For each grid and cell: is there a solution that keeps the grid's other givens, but has a
    /// different digit in that cell? For a unique puzzle, that is whether it needs the clue.
    ///
    /// The answer is `false` for a cell that holds no given, and `true` if the budget or cancelling
    /// ended the search, so `false` always means that the clue can go.
    pub fn has_alternative_batch(&mut self, tests: &[(Grid, Cell)]) -> Vec<bool> {
        let mut answers = self.search_alternatives(tests);
        for (answer, (grid, cell)) in answers.iter_mut().zip(tests) {
            *answer &= grid.get(*cell).is_some();
        }
        answers
    }

    /// The puzzle's solutions, found lazily and depth-first.
    pub fn solutions<P: Solvable>(&self, puzzle: &P) -> Solutions<P> {
        self.walk(puzzle)
    }
}

/// Keeps the last answer that it is given, so that a lone puzzle needs no vector.
struct Last<A>(A);

impl<A> Extend<A> for Last<A> {
    fn extend<I: IntoIterator<Item = A>>(&mut self, answers: I) {
        answers.into_iter().for_each(|answer| self.0 = answer);
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { options, simd, stats, .. } = self;
        let mut solver = f.debug_struct("Solver");
        solver
            .field("options", options)
            .field("simd", simd)
            .field("stats", stats)
            .finish_non_exhaustive()
    }
}

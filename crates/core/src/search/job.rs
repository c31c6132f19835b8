//! What the classic searches share: the puzzles, what is asked of them, and the tally so far.

use alloc::vec::Vec;

use crate::{CancelToken, Cell, DigitSet, Grid, Puzzle, Stats};

/// The most puzzles in one job. Each job ends with a few waves that are nearly empty, and this many
/// puzzles make that a small share of its time.
pub(crate) const JOB_SIZE: usize = 8192;

/// Some classic puzzles, and what is asked of each.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) puzzles: Puzzles<'a>,
    /// Stop at this many solutions, which is at least 1.
    pub(crate) limit: u64,
    pub(crate) keep: Keep,
    pub(crate) cancel: Option<&'a CancelToken>,
}

#[derive(Clone, Copy)]
pub(crate) enum Puzzles<'a> {
    Grids(&'a [Grid]),
    /// Grids in which one cell is forbidden its given: it must hold some other digit.
    Alternatives(&'a [(Grid, Cell)]),
    Pencilmarks(&'a [Puzzle]),
}

/// Which solution of a puzzle to keep. Each is good enough for those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Keep {
    None,
    Any,
    /// The first in the order of the [`Walker`](super::Walker).
    Leftmost,
}

impl Job<'_> {
    #[inline]
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(CancelToken::is_cancelled)
    }
}

impl Puzzles<'_> {
    pub(super) fn len(self) -> usize {
        match self {
            Self::Grids(grids) => grids.len(),
            Self::Alternatives(tests) => tests.len(),
            Self::Pencilmarks(puzzles) => puzzles.len(),
        }
    }

    /// One of them, with its own candidates.
    pub(crate) fn get(self, index: usize) -> Puzzle {
        match self {
            Self::Grids(grids) => grids[index].into(),
            Self::Pencilmarks(puzzles) => puzzles[index].clone(),
            Self::Alternatives(tests) => {
                let (grid, cell) = tests[index];
                let mut puzzle = Puzzle::from(grid);
                let candidates = &mut puzzle.candidates[forbidden_cell(cell)];
                *candidates = DigitSet::full(9) - *candidates;
                puzzle
            }
        }
    }
}

/// The index of an alternative's cell. The caller drops the answer for one outside the grid.
pub(super) fn forbidden_cell(cell: Cell) -> usize {
    cell.index().min(80)
}

/// What has been found for each puzzle of a job.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    /// Solutions found. The last wave may take it past the limit.
    pub(super) found: Vec<u64>,
    /// What sort of solution `solutions` has, or is about to get.
    pub(super) kept: Vec<Keep>,
    pub(super) solutions: Vec<Grid>,
    /// Puzzles whose search was cut short by cancelling.
    pub(super) cancelled: Vec<bool>,
    pub(crate) stats: Stats,
}

impl Tally {
    /// For each puzzle: the solutions found, the one kept, and whether it was cancelled.
    #[inline]
    pub(crate) fn results(&self) -> impl Iterator<Item = (u64, &Grid, bool)> {
        let results = self.found.iter().zip(&self.solutions).zip(&self.cancelled);
        results.map(|((&found, solution), &cancelled)| (found, solution, cancelled))
    }

    pub(super) fn reset(&mut self, puzzles: usize) {
        fn refill<T: Clone>(items: &mut Vec<T>, len: usize, value: T) {
            items.clear();
            items.resize(len, value);
        }
        refill(&mut self.found, puzzles, 0);
        refill(&mut self.kept, puzzles, Keep::None);
        refill(&mut self.cancelled, puzzles, false);
        self.stats = Stats::default();
        if self.solutions.len() < puzzles {
            self.solutions.resize(puzzles, Grid::EMPTY);
        }
    }

    /// Counts a solution of this `sort`. Returns whether the caller must write it to `solutions`,
    /// because the job wants one and it is the puzzle's first.
    #[inline(always)]
    pub(super) fn count(&mut self, job: &Job<'_>, puzzle: usize, sort: Keep) -> bool {
        self.found[puzzle] += 1;
        let kept = &mut self.kept[puzzle];
        let is_wanted = job.keep != Keep::None && *kept == Keep::None;
        if is_wanted {
            *kept = sort;
        }
        is_wanted
    }

    /// Counts a solution of this `sort`, and keeps it if it is wanted.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        job: &Job<'_>,
        puzzle: usize,
        sort: Keep,
        solution: impl FnOnce() -> Grid,
    ) {
        if self.count(job, puzzle, sort) {
            self.solutions[puzzle] = solution();
        }
    }

    #[inline(always)]
    pub(super) fn has_reached_limit(&self, job: &Job<'_>, puzzle: usize) -> bool {
        self.found[puzzle] >= job.limit
    }
}

//! Asking the learning search about a classic puzzle on which a vector search is getting nowhere.
//!
//! The vector searches are fast for each node, but learn nothing from a dead end. A few sparse grids
//! hide a small contradiction that they meet again millions of times, and that the learning search
//! proves at once. On puzzles that are simply hard it is the slower one. So it gets a budget, and
//! each time that it fails it is asked less often.

use super::learn::Learner;
use super::meter::Meter;
use super::walk::Walk;
use crate::{CancelToken, Grid, Puzzle};

/// The guesses that the learning search gets at first.
const FIRST_BUDGET: u64 = 400;

/// When to ask, and with what budget.
pub(super) struct SecondOpinion {
    /// The work since the last solution or the last asking, in the asker's own units.
    fruitless: u64,
    patience: u64,
    budget: u64,
}

impl SecondOpinion {
    /// The first asking is due after this much fruitless work.
    pub(super) fn after(patience: u64) -> Self {
        Self { fruitless: 0, patience, budget: FIRST_BUDGET }
    }

    /// Notes more fruitless work, and tells whether it is time to ask.
    #[inline]
    pub(super) fn is_due_after(&mut self, work: u64) -> bool {
        self.fruitless += work;
        self.fruitless >= self.patience
    }

    /// Starts counting again. After a failure the budget doubles, but the wait grows fourfold, so
    /// the failures take an ever smaller share of the time.
    pub(super) fn reschedule(&mut self, helped: bool) {
        self.fruitless = 0;
        if !helped {
            (self.patience, self.budget) =
                (self.patience.saturating_mul(4), self.budget.saturating_mul(2));
        }
    }

    /// The number of solutions up to `limit`, with the first; or `None` if the budget ran out or the
    /// search was cancelled.
    pub(super) fn ask(
        &self,
        puzzle: &Puzzle,
        limit: u64,
        cancel: Option<&CancelToken>,
    ) -> Option<(u64, Option<Grid>)> {
        let mut meter = Meter::new(Some(self.budget), cancel.cloned());
        let (mut learner, mut found, mut first) = (Learner::new(puzzle), 0, None);
        while found < limit
            && let Some(solution) = learner.next_grid(&mut meter).ok()?
        {
            first.get_or_insert(solution);
            found += 1;
        }
        Some((found, first))
    }
}

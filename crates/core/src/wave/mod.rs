//! Norvig's method on vector registers, for the classic grid.
//!
//! Take the map from cell to candidates and make every entry a vector. Lane `i` of all 81 vectors
//! is then one node of a search, and one instruction advances 8, 16 or 32 nodes: a *wave*.
//! [`sweep`] applies the rules to a wave and [`choose`] picks where each lane guesses. What is left
//! is to keep the lanes busy with work that matters, and a puzzle passes through up to three stages:
//!
//! | Stage | A lane holds | A puzzle moves on |
//! |---|---|---|
//! | [`screen`] | a puzzle, with no guesses | when the rules run dry |
//! | [`dive`] | a puzzle, depth-first | after a few dead ends |
//! | [`flood`] | any node of any puzzle | |
//!
//! [`narrow`] searches one node at a time, for puzzles too few to fill a wave.
//!
//! Only the flood's order depends on the processor and on a puzzle's neighbours. A count is the
//! same in any order, and so is a unique solution. When the flood is the first to find that a
//! puzzle has several, the narrow search goes back for the leftmost.

mod boxes;
mod choose;
mod dive;
mod flood;
mod job;
mod narrow;
mod node;
mod screen;
mod sweep;
mod transpose;
mod unroll;
mod walk;
mod wide;

use alloc::vec::Vec;

use fearless_simd::{Level, prelude::*};

use self::dive::{Diver, FEW};
use self::flood::Stack;
use self::job::Queue;
pub(crate) use self::job::{Goal, Keep, Puzzles, Tally};
pub(crate) use self::node::Node;
use self::unroll::at_level;
pub(crate) use self::walk::Walker;
use self::wide::MAX_LANES;
use crate::simd::dispatch;
use crate::solver::{Meter, Walk};

/// The most puzzles in one job: enough to keep lanes full, few enough to stay in the cache.
pub(crate) const JOB_SIZE: usize = 1024;

/// The wave search, and the memory that it keeps between jobs.
#[derive(Clone, Debug)]
pub(crate) struct WaveSearch {
    level: Level,
    tally: Tally,
    open: Queue,
    hard: Queue,
    divers: [Diver; MAX_LANES],
    stack: Stack,
}

impl WaveSearch {
    pub(crate) fn new(level: Level) -> Self {
        let (tally, open, hard, divers, stack) = Default::default();
        Self { level, tally, open, hard, divers, stack }
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    /// Searches up to [`JOB_SIZE`] puzzles.
    pub(crate) fn run(&mut self, puzzles: Puzzles<'_>, goal: &Goal<'_>) -> &Tally {
        self.tally.reset(puzzles.len());
        if goal.is_cancelled() {
            self.tally.cancelled.fill(true);
        } else {
            dispatch!(self.level, simd => self.search(simd, puzzles, goal));
        }
        &self.tally
    }

    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, puzzles: Puzzles<'_>, goal: &Goal<'_>) {
        let Self { tally, open, hard, divers, stack, .. } = self;
        hard.clear();
        if puzzles.len() < FEW {
            for puzzle in 0..puzzles.len() {
                divers[0].puzzle = puzzle;
                divers[0].descent.restart(&puzzles.root(puzzle));
                divers[0].finish(simd, goal, tally, hard);
            }
        } else {
            open.clear();
            apart(
                simd,
                #[inline(always)]
                || screen::screen(simd, puzzles, goal, tally, open),
            );
            apart(
                simd,
                #[inline(always)]
                || dive::dive(simd, open, divers, goal, tally, hard),
            );
        }
        if hard.owners.is_empty() {
            return;
        }

        let mut unsolved: Vec<usize> = hard.iter().map(|(puzzle, _)| puzzle).collect();
        unsolved.dedup();
        unsolved.retain(|&puzzle| goal.keep == Keep::Leftmost && tally.found[puzzle] == 0);
        apart(
            simd,
            #[inline(always)]
            || flood::flood(simd, hard, stack, goal, tally),
        );
        for puzzle in unsolved {
            if self.tally.found[puzzle] > 1 {
                self.find_leftmost(puzzle, puzzles, goal);
            }
        }
    }

    fn find_leftmost(&mut self, puzzle: usize, puzzles: Puzzles<'_>, goal: &Goal<'_>) {
        let mut meter = Meter::until(goal.cancel.cloned());
        match Walker::new(self.level, &puzzles.root(puzzle)).next_grid(&mut meter) {
            Ok(Some(solution)) => self.tally.solutions[puzzle] = solution,
            _ => self.tally.cancelled[puzzle] = true,
        }
        self.tally.stats += meter.stats();
    }
}

/// Runs a stage as a function of its own, so that a lone puzzle does not pay for its stack frame.
#[inline(never)]
fn apart<S: Simd>(simd: S, stage: impl FnOnce()) {
    at_level!(simd, stage());
}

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
//! The flood is the cheaper way through a whole tree. The dive is the cheaper way to the first
//! solutions of many, so it is skipped while puzzles keep turning out to need their whole trees.
//! [`narrow`] searches one node at a time, for puzzles too few to fill a wave.
//!
//! Only the flood's order depends on the processor and on a puzzle's neighbours. A count is the
//! same in any order, and so is a unique solution. When the flood is the first to find that a
//! puzzle has several, the narrow search goes back for the leftmost.

mod boxes;
mod choose;
mod crew;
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
use core::ops::Range;

use fearless_simd::{Level, prelude::*};

use self::dive::{Divers, FEW};
use self::flood::{Flood, Memory};
pub(crate) use self::job::{Goal, Keep, Puzzles, Tally};
use self::job::{Job, Queue};
pub(crate) use self::node::Node;
use self::screen::screen;
use self::unroll::at_level;
pub(crate) use self::walk::Walker;
use crate::search::simd::dispatch;
use crate::search::{Meter, Walk};

/// The most puzzles in one job: enough to keep lanes full, few enough to stay in the cache.
pub(crate) const JOB_SIZE: usize = 1024;

/// The number of puzzles from which a new search learns whether to dive.
const SAMPLE: usize = 64;

/// Diving pays if one in this many of the puzzles that pass the screen reaches the goal's limit.
const EARLY_SHARE: usize = 16;

/// The wave search, and the memory that it keeps between jobs.
#[derive(Clone, Debug)]
pub(crate) struct WaveSearch {
    level: Level,
    tally: Tally,
    divers: Divers,
    memory: Memory,
    /// The puzzles that the screen left open, and the nodes that the dive found hard.
    open: Vec<usize>,
    hard: Queue,
    /// Whether diving would have paid on the last puzzles, once there have been any.
    dives: Option<bool>,
}

impl WaveSearch {
    pub(crate) fn new(level: Level) -> Self {
        let (tally, divers, memory, open, hard) = Default::default();
        Self { level, tally, divers, memory, open, hard, dives: None }
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    /// Searches up to [`JOB_SIZE`] puzzles.
    pub(crate) fn run(&mut self, puzzles: Puzzles<'_>, goal: Goal<'_>) -> &Tally {
        let (job, len) = (&Job { puzzles, goal }, puzzles.len());
        self.tally.reset(len);
        if goal.is_cancelled() {
            self.tally.cancelled.fill(true);
        } else if len < FEW {
            dispatch!(self.level, simd => self.search_narrow(simd, job));
        } else {
            let sample = if self.dives.is_none() && len > 2 * SAMPLE { SAMPLE } else { 0 };
            for part in [0..sample, sample..len].into_iter().filter(|part| !part.is_empty()) {
                dispatch!(self.level, simd => self.search_wide(simd, job, part));
            }
        }
        &self.tally
    }

    #[inline(always)]
    fn search_narrow<S: Simd>(&mut self, simd: S, job: &Job<'_>) {
        self.hard.clear();
        self.divers.go_alone(simd, job, &mut self.tally, &mut self.hard);
        if !self.hard.is_empty() {
            self.flood_hard(simd, job);
        }
    }

    fn search_wide<S: Simd>(&mut self, simd: S, job: &Job<'_>, part: Range<usize>) {
        self.open.clear();
        self.hard.clear();
        if self.dives == Some(false) {
            self.screen_and_flood(simd, job, part);
        } else {
            self.screen_and_dive(simd, job, part);
            if !self.hard.is_empty() {
                self.flood_hard(simd, job);
            }
        }
        if !self.open.is_empty() {
            let early = self.open.iter().filter(|&&puzzle| self.tally.is_done(puzzle, &job.goal));
            self.dives = Some(early.count() * EARLY_SHARE >= self.open.len());
        }
    }

    #[inline(never)]
    fn screen_and_dive<S: Simd>(&mut self, simd: S, job: &Job<'_>, part: Range<usize>) {
        let Self { tally, divers, open, hard, .. } = self;
        at_level!(simd, {
            screen(simd, job, part, tally, open, divers);
            divers.dive(simd, &job.goal, tally, hard);
        });
    }

    #[inline(never)]
    fn screen_and_flood<S: Simd>(&mut self, simd: S, job: &Job<'_>, part: Range<usize>) {
        let Self { tally, memory, open, hard, .. } = self;
        let is_finished = at_level!(simd, {
            let mut flood = Flood::new(simd, job.goal, memory);
            screen(simd, job, part, tally, open, &mut flood);
            flood.drain(hard, tally, memory)
        });
        match is_finished {
            true => open.iter().for_each(|&puzzle| keep_leftmost(self.level, job, puzzle, tally)),
            false => open.iter().for_each(|&puzzle| tally.cancelled[puzzle] = true),
        }
    }

    #[inline(never)]
    fn flood_hard<S: Simd>(&mut self, simd: S, job: &Job<'_>) {
        let Self { tally, memory, hard, .. } = self;
        let mut unsolved: Vec<usize> = hard.iter().map(|(puzzle, _)| puzzle).collect();
        unsolved.dedup();
        unsolved.retain(|&puzzle| tally.found[puzzle] == 0);
        match at_level!(simd, Flood::new(simd, job.goal, memory).drain(hard, tally, memory)) {
            true => {
                unsolved.iter().for_each(|&puzzle| keep_leftmost(self.level, job, puzzle, tally));
            }
            false => hard.iter().for_each(|(puzzle, _)| tally.cancelled[puzzle] = true),
        }
    }
}

/// Replaces the solution that the flood happened on, if the puzzle has others and that matters.
#[inline]
fn keep_leftmost(level: Level, job: &Job<'_>, puzzle: usize, tally: &mut Tally) {
    if job.goal.keep != Keep::Leftmost || tally.found[puzzle] < 2 {
        return;
    }
    let mut meter = Meter::until(job.goal.cancel.cloned());
    match Walker::new(level, &job.puzzles.root(puzzle)).next_grid(&mut meter) {
        Ok(Some(solution)) => tally.solutions[puzzle] = solution,
        _ => tally.cancelled[puzzle] = true,
    }
    tally.stats += meter.stats();
}

//! Classic 9×9 puzzles: which search takes each puzzle of a job, and in what order.
//!
//! | Puzzles | Search |
//! |---|---|
//! | Too few to fill a wave | [`lone`], one after another |
//! | With few solutions, so that the whole tree is needed | The [`sliced`] frontier |
//! | With many solutions, so that a few paths are enough | The sliced dive |
//!
//! A search that meets a puzzle of the wrong sort hands it back, and another starts it afresh.
//!
//! None of this changes a result. A count is the same in any order, and so is a unique solution. Of
//! several solutions we show the leftmost, which the depth-first searches find anyway. If only a
//! frontier has met a puzzle's solutions, one of them goes back for it.

use alloc::{boxed::Box, vec::Vec};
use core::panic::AssertUnwindSafe;

use fearless_simd::Level;

use super::job::{Job, Keep, Tally};
use super::lone::{self, Lone};
use super::meter::Meter;
use super::sliced::{self, Dived, Sliced};
use super::walk::Walk;
use super::walker::Walker;

/// Fewer puzzles than this are quicker one at a time than in a wave.
const FEW: usize = 48;

/// The searches for classic puzzles, and the memory that they keep between jobs.
pub(crate) struct Classic {
    level: Level,
    tally: Tally,
    /// Each is made on first use. A panic can leave nothing in them that a later job would read.
    lone: AssertUnwindSafe<Option<Box<dyn Lone>>>,
    sliced: AssertUnwindSafe<Option<Box<dyn Sliced>>>,
    /// Whether the last job had enough puzzles with many solutions that the next should dive.
    dives: bool,
}

impl Classic {
    pub(crate) fn new(level: Level) -> Self {
        let (tally, lone, sliced) = Default::default();
        Self { level, tally, lone, sliced, dives: false }
    }

    /// Runs these searches in place of those that suit the processor.
    #[cfg(test)]
    pub(super) fn with(lone: Box<dyn Lone>, sliced: Box<dyn Sliced>) -> Self {
        let (lone, sliced) = (AssertUnwindSafe(Some(lone)), AssertUnwindSafe(Some(sliced)));
        Self { lone, sliced, ..Self::new(Level::baseline()) }
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    /// Searches up to [`JOB_SIZE`](super::JOB_SIZE) puzzles.
    pub(crate) fn run(&mut self, job: &Job<'_>) -> &Tally {
        let len = job.puzzles.len();
        self.tally.reset(len);
        if job.is_cancelled() {
            self.tally.cancelled.fill(true);
        } else if len < FEW {
            self.search_few(job, 0..len as u16);
        } else {
            self.search_many(job, &Vec::from_iter(0..len as u16));
        }
        if job.keep == Keep::Leftmost {
            self.go_back_for_leftmost(job);
        }
        &self.tally
    }

    fn search_few(&mut self, job: &Job<'_>, puzzles: impl Iterator<Item = u16>) {
        let lone = self.lone.get_or_insert_with(|| lone::new(self.level));
        let mut large = Vec::new();
        for puzzle in puzzles {
            if !lone.search(job, puzzle.into(), &mut self.tally) {
                large.push(puzzle);
            }
        }
        self.search_whole_trees(job, &large);
    }

    fn search_many(&mut self, job: &Job<'_>, puzzles: &[u16]) {
        let sliced = self.sliced.get_or_insert_with(|| sliced::new(self.level));
        let may_dive = job.limit <= sliced::MOST_IN_A_DIVE;
        let mut rest = puzzles;
        if !(may_dive && self.dives) {
            rest = sliced.search_frontier(job, puzzles, may_dive, &mut self.tally);
        }
        if rest.is_empty() {
            return;
        }
        let Dived { unfinished: hard, cut_short } = sliced.dive(job, rest, &mut self.tally);
        self.dives = sliced::diving_pays(cut_short, rest.len());
        if hard.len() < FEW {
            hard.iter().for_each(|&puzzle| self.tally.found[usize::from(puzzle)] = 0);
            self.search_few(job, hard.into_iter());
        } else {
            self.search_whole_trees(job, &hard);
        }
    }

    /// Starts these puzzles afresh in the sliced frontier.
    fn search_whole_trees(&mut self, job: &Job<'_>, puzzles: &[u16]) {
        if !puzzles.is_empty() {
            puzzles.iter().for_each(|&puzzle| self.tally.found[usize::from(puzzle)] = 0);
            let sliced = self.sliced.get_or_insert_with(|| sliced::new(self.level));
            sliced.search_frontier(job, puzzles, false, &mut self.tally);
        }
    }

    /// Replaces each solution that a frontier happened on, if its puzzle has others.
    #[inline]
    fn go_back_for_leftmost(&mut self, job: &Job<'_>) {
        let mut puzzles = Vec::new();
        for (puzzle, (&found, &kept)) in (0..).zip(self.tally.found.iter().zip(&self.tally.kept)) {
            if found > 1 && kept != Keep::Leftmost {
                puzzles.push(puzzle);
            }
        }
        if !puzzles.is_empty() {
            self.find_leftmost(job, puzzles);
        }
    }

    fn find_leftmost(&mut self, job: &Job<'_>, mut puzzles: Vec<u16>) {
        let tally = &mut self.tally;
        puzzles.iter().for_each(|&puzzle| tally.kept[usize::from(puzzle)] = Keep::None);
        if let (FEW.., Some(sliced)) = (puzzles.len(), &mut *self.sliced) {
            // They are past the limit already, so each leaves the dive at its first solution.
            puzzles = sliced.dive(job, &puzzles, tally).unfinished;
        }
        for puzzle in puzzles.into_iter().map(usize::from) {
            let mut meter = Meter::until(job.cancel.cloned());
            let mut walker = Walker::new(self.level, job.puzzles, puzzle);
            match meter.check().and_then(|()| walker.next_grid(&mut meter)) {
                Ok(Some(solution)) => tally.solutions[puzzle] = solution,
                _ => tally.cancelled[puzzle] = true,
            }
            tally.stats += meter.stats();
        }
    }
}

impl Clone for Classic {
    fn clone(&self) -> Self {
        Self { dives: self.dives, ..Self::new(self.level) }
    }
}

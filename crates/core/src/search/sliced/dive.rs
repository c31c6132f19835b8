//! The search for a few solutions of many: each puzzle gets one lane, and goes depth-first in it.
//!
//! No lane works on a node that might turn out not to matter. In each round every lane that is ready
//! makes a guess and takes its first branch. The second branches stay behind as one wave, and those
//! waves are the lanes' stacks: a lane that comes to a leaf takes its node back from the newest wave
//! in which it has one.
//!
//! ```text
//!              lane 0  1  2  3
//! round 1 left    [ a  b  c  · ]
//! round 2 left    [ d  ·  e  f ]     lane 1 goes back to b, and lane 2 to e
//! being swept     [ g  ✗  ✗  h ]
//! ```
//!
//! If the leftmost solution is wanted, a lane guesses only when the rules have run dry. It then walks
//! exactly the tree that the [depth-first search](crate::search::lone) of one puzzle walks.

use alloc::collections::VecDeque;
use alloc::{boxed::Box, vec::Vec};
use core::mem;

use super::plane::{Plane, add};
use super::wave::Wave;
use super::workspace::{Sweeps, Workspace};
use crate::search::job::{Job, Keep, Tally};
use crate::search::lone::PATIENCE;
use crate::search::unroll::at_level;

/// The largest limit for which diving beats the frontier.
pub(in crate::search) const MOST_IN_A_DIVE: u64 = 16;

/// Diving pays if one puzzle in this many reaches the limit before its tree is exhausted.
const CUT_SHORT_SHARE: usize = 16;

const SWEEPS_FOR_LEFTMOST: Sweeps = Sweeps { count: 3, with_counting: false, watched: 9 };
const SWEEPS_FOR_ANY: Sweeps = Sweeps { count: 2, with_counting: false, watched: 0 };

/// Fresh puzzles come in once more than one lane in this many is free.
const FREE_SHARE: usize = 10;

/// The last few puzzles are handed back, since they are not worth a whole wave.
const LAST_FEW: usize = 8;

/// The most waves of second branches that are kept. Lanes seldom go back further.
const LONGEST_HISTORY: usize = 32;

/// A lane's dead ends are counted up to this bit, which stands for [`PATIENCE`].
const PATIENCE_BIT: usize = PATIENCE.ilog2() as usize;

/// Whether to dive, if `cut_short` of some `puzzles` reached the limit with nodes still unexplored.
pub(in crate::search) fn diving_pays(cut_short: usize, puzzles: usize) -> bool {
    CUT_SHORT_SHARE * cut_short > puzzles
}

/// What a dive leaves.
#[derive(Default)]
pub(in crate::search) struct Dived {
    /// The puzzles that it gave up. Their counts in the tally are partial.
    pub(in crate::search) unfinished: Vec<u16>,
    /// How many reached the limit with nodes still unexplored.
    pub(in crate::search) cut_short: usize,
}

pub(super) struct Dive<'a, P: Plane> {
    space: &'a mut Workspace<P>,
    job: &'a Job<'a>,
    tally: &'a mut Tally,
    /// The puzzles that are not yet loaded.
    waiting: &'a [u16],
    /// Puzzles that are loaded, but have no lane yet.
    loaded: Box<Wave<P>>,
    wave: Box<Wave<P>>,
    /// The second branches of each round's guesses, the newest last.
    history: VecDeque<Box<Wave<P>>>,
    /// The lanes that had a node in a wave that the history has dropped.
    lost_a_branch: P,
    /// Each lane's dead ends since its last solution.
    dead_ends: [P; PATIENCE_BIT + 1],
    result: Dived,
}

impl<'a, P: Plane> Dive<'a, P> {
    pub(super) fn new(
        space: &'a mut Workspace<P>,
        job: &'a Job<'a>,
        puzzles: &'a [u16],
        tally: &'a mut Tally,
    ) -> Self {
        Self {
            loaded: space.spares.take(),
            wave: space.spares.take(),
            history: VecDeque::new(),
            lost_a_branch: P::none(space.level),
            dead_ends: [P::none(space.level); _],
            result: Dived::default(),
            waiting: puzzles,
            space,
            job,
            tally,
        }
    }

    #[inline(never)]
    pub(super) fn run(mut self) -> Dived {
        at_level!(self.space.level, {
            while self.refill() && !self.job.is_cancelled() {
                let at_leaf = self.advance();
                self.backtrack(at_leaf);
            }
        });
        self.result.unfinished.extend(self.waiting);
        for wave in [&self.loaded, &self.wave] {
            wave.list_tags(wave.used, &mut self.result.unfinished);
        }
        for wave in self.history.into_iter().chain([self.loaded, self.wave]) {
            self.space.spares.give(wave);
        }
        self.result
    }

    /// Gives the free lanes to fresh puzzles. Returns whether enough puzzles are left to go on.
    #[inline(always)]
    fn refill(&mut self) -> bool {
        if self.loaded.used.is_none() && !self.waiting.is_empty() {
            let next = self.space.load(self.job, self.waiting);
            self.waiting = &self.waiting[next.used.count()..];
            self.space.spares.give(mem::replace(&mut self.loaded, next));
        }
        if self.loaded.used.is_none() {
            return self.wave.used.count() > LAST_FEW;
        }
        if FREE_SHARE * (!self.wave.used).count() > P::LANES {
            self.loaded.used = self.wave.fill_from(&self.loaded, self.loaded.used);
        }
        true
    }

    /// Sweeps, and guesses in the lanes that are ready. Returns the lanes that must go back.
    #[inline(always)]
    fn advance(&mut self) -> P {
        let (sweeps, sort) = match self.job.keep {
            Keep::Leftmost => (SWEEPS_FOR_LEFTMOST, Keep::Leftmost),
            _ => (SWEEPS_FOR_ANY, Keep::Any),
        };
        let report = self.space.propagate(&mut self.wave, sweeps);
        let (dead, alive) = (self.wave.used & report.dead, self.wave.used & !report.dead);
        let (solved, stuck) = (alive & !report.open, alive & report.open & !report.changed);

        self.tally.stats.dead_ends += dead.count() as u64;
        self.dead_ends = add(self.dead_ends, [dead]);
        self.dead_ends.iter_mut().for_each(|bit| *bit &= !solved);
        self.give_up(self.dead_ends[PATIENCE_BIT]);
        if !solved.is_none() {
            let at_limit = self.space.record(&self.wave, solved, sort, self.job, self.tally);
            self.result.cut_short += self.release(at_limit).count();
        }
        if !stuck.is_none() {
            let siblings = self.space.guess(&mut self.wave, stuck, true, self.tally);
            self.history.push_back(siblings);
        }
        (dead | solved) & self.wave.used
    }

    /// Gives each of `lanes` the second branch of its latest guess, or frees it if it has none.
    #[inline(always)]
    fn backtrack(&mut self, mut lanes: P) {
        for index in (0..self.history.len()).rev() {
            let siblings = &mut self.history[index];
            let found = lanes & siblings.used;
            if !found.is_none() {
                self.wave.copy_lanes(siblings, found);
                (siblings.used, lanes) = (siblings.used ^ found, lanes ^ found);
            }
            if siblings.used.is_none()
                && let Some(empty) = self.history.remove(index)
            {
                self.space.spares.give(empty);
            }
        }
        self.give_up(lanes & self.lost_a_branch);
        self.release(lanes);
        if self.history.len() > LONGEST_HISTORY
            && let Some(oldest) = self.history.pop_front()
        {
            self.lost_a_branch |= oldest.used;
            self.space.spares.give(oldest);
        }
    }

    #[inline(always)]
    fn give_up(&mut self, lanes: P) {
        if !lanes.is_none() {
            self.wave.list_tags(lanes, &mut self.result.unfinished);
            self.release(lanes);
        }
    }

    /// Frees `lanes`. Returns those of them that still had a branch in the history.
    #[inline(always)]
    fn release(&mut self, lanes: P) -> P {
        let mut had_branch = P::none(self.space.level);
        for siblings in &mut self.history {
            had_branch |= siblings.used & lanes;
            siblings.used &= !lanes;
        }
        self.wave.used &= !lanes;
        self.lost_a_branch &= !lanes;
        self.dead_ends.iter_mut().for_each(|bit| *bit &= !lanes);
        had_branch
    }
}

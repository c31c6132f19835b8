//! The last stage: the subtrees of any puzzles spread over every lane, in no fixed order.
//!
//! ```text
//!                  ┌─ still changing ─┐
//!          deal    ▼                  │
//!  stack ───────► wave ─── sweeps ────┼──► dead, or solved
//!    ▲                                │
//!    └─────────── fork ◄──────────────┘ stuck
//!         guess            gather
//! ```
//!
//! All three hold nodes cell by cell. So dealing and gathering take one shuffle for each cell,
//! however many nodes they move, and guesses are made only when there is a full wave of them.

mod fork;
mod memory;
mod stack;

use alloc::boxed::Box;

use fearless_simd::prelude::*;

pub(super) use self::memory::Memory;
use self::memory::Waves;
use super::crew::{Crew, owner, weight};
use super::job::{Goal, Queue, Tally};
use super::screen::Next;
use super::unroll::at_level;
use super::wide::{Wave, first_lanes, lanes};

const SWEEPS: u32 = 3;

/// With more than one lane in this many free, a needless guess costs nothing.
const STARVED_SHARE: usize = 4;

/// Up to one lane in this many may stay free, since filling it would cost a whole shuffle.
const IDLE_SHARE: usize = 8;

/// The forks that the screen leaves on the stack before the flood takes a turn.
const BACKLOG: usize = 2;

/// After this many guesses with no new puzzle or solution, the counting rules are worth their cost.
const STUBBORN: u32 = 1000;

pub(super) struct Flood<'a, S: Simd> {
    goal: Goal<'a>,
    waves: Box<Waves<S>>,
    live: u32,
    /// Guesses since the last new puzzle or solution.
    fruitless: u32,
    /// Whether some puzzle has reached the limit, so that its nodes must be weeded out.
    some_done: bool,
}

impl<S: Simd> Next<S> for Flood<'_, S> {
    #[inline(always)]
    fn take(&mut self, crew: &Crew<S>, stuck: u32, changing: u32, tally: &mut Tally) {
        tally.stats.guesses += u64::from(stuck.count_ones());
        self.waves.stack.gather(crew, stuck, changing);
        self.fruitless = 0;
        if self.waves.stack.depth() >= BACKLOG {
            while self.waves.stack.depth() > 0 && !self.goal.is_cancelled() {
                self.refill(tally);
                self.round(tally);
            }
        }
    }
}

impl<'a, S: Simd> Flood<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, goal: Goal<'a>, memory: &mut Memory) -> Self {
        let mut waves = memory.take(simd);
        waves.stack.with_mirrors = goal.is_count();
        Self { goal, waves, live: 0, fruitless: 0, some_done: false }
    }

    /// Searches the nodes that it has and those of `hard`, to the end or to the goal's limit.
    /// Returns `false` if it was cancelled first.
    #[inline(always)]
    pub(super) fn drain(mut self, hard: &Queue, tally: &mut Tally, memory: &mut Memory) -> bool {
        let mut waiting = hard.iter();
        loop {
            self.refill(tally);
            let (before, goal) = (self.live, self.goal);
            let wanted = waiting.by_ref().filter(|&(puzzle, _)| !tally.is_done(puzzle, &goal));
            for (lane, (puzzle, node)) in lanes(self.free()).zip(wanted) {
                self.waves.crew.put(lane, puzzle, node);
                self.live |= 1 << lane;
            }
            if self.live != before {
                self.waves.crew.wave.refresh();
                self.fruitless = 0;
            }
            if self.live == 0 {
                memory.keep(self.waves);
                return true;
            }
            if goal.is_cancelled() {
                return false;
            }
            self.round(tally);
        }
    }

    #[inline(always)]
    fn free(&self) -> u32 {
        first_lanes(Wave::<S>::LANES) & !self.live
    }

    #[inline(never)]
    fn refill(&mut self, tally: &Tally) {
        at_level!(self.waves.crew.wave.simd(), {
            let goal = self.goal;
            let is_done = self.some_done.then_some(|tag| tally.is_done(owner(tag), &goal));
            while let free = self.free()
                && free.count_ones() as usize > Wave::<S>::LANES / IDLE_SHARE
                && let Some(filled) = self.waves.stack.deal(&mut self.waves.crew, free, is_done)
            {
                self.live |= filled;
            }
        });
    }

    /// Sweeps, and then empties the lanes that have come to a leaf or to a guess.
    #[inline(never)]
    fn round(&mut self, tally: &mut Tally) {
        at_level!(self.waves.crew.wave.simd(), {
            let is_starved = self.free().count_ones() as usize > Wave::<S>::LANES / STARVED_SHARE;
            let fates = self.waves.crew.wave.round(SWEEPS, self.fruitless > STUBBORN, self.live);
            self.live &= !(fates.dead | fates.solved);
            self.record(fates.solved, tally);

            // A guess is sound at any time, but only a stuck node can be known to have a mirror.
            let guessing = self.live
                & match (self.goal.is_count(), is_starved) {
                    (true, _) => fates.stuck,
                    (false, false) => fates.slowing,
                    (false, true) => self.live,
                };
            self.waves.stack.gather(&self.waves.crew, guessing, 0);
            self.live ^= guessing;
            self.fruitless = self.fruitless.saturating_add(guessing.count_ones());
            tally.stats.guesses += u64::from(guessing.count_ones());
            tally.stats.dead_ends += u64::from(fates.dead.count_ones());
        });
    }

    /// Counts the `solved` lanes, and frees the lanes of puzzles that need no more.
    #[inline(always)]
    fn record(&mut self, solved: u32, tally: &mut Tally) {
        let (goal, crew) = (&self.goal, &self.waves.crew);
        for lane in lanes(solved) {
            let tag = crew.tag(lane);
            tally.record(owner(tag), weight(tag), goal, || crew.wave.solution(lane));
            self.some_done |= tally.is_done(owner(tag), goal);
            self.fruitless = 0;
        }
        if self.some_done {
            self.live = crew.lanes_where(self.live, |tag| !tally.is_done(owner(tag), goal));
        }
    }
}

//! The second stage: a puzzle's open nodes spread over every lane, in no fixed order.
//!
//! ```text
//!                  ┌─ still changing ─┐
//!          deal    ▼                  │
//!  stack ───────► wave ─── sweeps ────┼──► dead, or solved
//!    ▲                                │
//!    └───────── branches ◄────────────┘ stuck
//!         guess             gather
//! ```
//!
//! All three hold nodes cell by cell. So dealing and gathering take one shuffle for each cell,
//! however many nodes they move, and guesses are made a wave at a time.

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use fearless_simd::prelude::*;

use super::boxes::Vector;
use super::branches::Branches;
use super::choose::Survey;
use super::node::Node;
use super::wave::{Wave, first_lanes, lanes};
use crate::search::job::{Job, Keep, Tally};

/// After this many guesses, the puzzle is better off in the sliced search.
const MOST_GUESSES: u64 = 1000;

/// Three sweeps settle most nodes. Where solutions are many there is less to propagate.
const SWEEPS: usize = 3;
const SWEEPS_IN_A_COUNT: usize = 2;
const MANY_SOLUTIONS: u64 = 8;

/// With more than one lane in this many free, a needless guess costs nothing.
const STARVED_SHARE: usize = 4;

/// Up to one lane in this many may stay free, since filling it would cost a whole shuffle.
const IDLE_SHARE: usize = 8;

pub(super) struct Frontier<S, V> {
    wave: Wave<S, V>,
    /// The lanes of `wave` that hold a node.
    live: u32,
    /// The stuck nodes that wait for a guess.
    gathering: Box<Branches<S, V>>,
    /// Nodes whose guesses are made, the next ones last. Taking the newest keeps the stack shallow.
    stack: Vec<Box<Branches<S, V>>>,
    spare: Vec<Box<Branches<S, V>>>,
    survey: Survey<V, 9>,
}

impl<S: Simd, V: Vector<S>> Frontier<S, V> {
    #[cold]
    pub(super) fn new(simd: S) -> Box<Self> {
        let (wave, gathering) = (Wave::new(simd), Branches::new(simd));
        let survey = Survey::new(wave.splat(0));
        Box::new(Self { wave, live: 0, gathering, stack: Vec::new(), spare: Vec::new(), survey })
    }

    /// Searches the subtrees of `roots`, to the end or to the job's limit. Returns `false` if that
    /// takes too many guesses.
    pub(super) fn search(
        &mut self,
        roots: &[Node],
        job: &Job<'_>,
        puzzle: usize,
        tally: &mut Tally,
    ) -> bool {
        self.clear();
        let (mut roots, most_guesses) = (roots.iter(), tally.stats.guesses + MOST_GUESSES);
        while tally.stats.guesses < most_guesses {
            self.refill(&mut roots);
            if self.live == 0 {
                return true;
            }
            let sweeps =
                if tally.found[puzzle] > MANY_SOLUTIONS { SWEEPS_IN_A_COUNT } else { SWEEPS };
            for lane in lanes(self.advance(sweeps, tally)) {
                tally.record(job, puzzle, Keep::Any, || self.wave.solution(lane));
            }
            if tally.has_reached_limit(job, puzzle) {
                return true;
            }
        }
        false
    }

    fn clear(&mut self) {
        self.live = 0;
        self.spare.append(&mut self.stack);
        self.gathering.clear();
    }

    fn free(&self) -> u32 {
        first_lanes(V::LEN) & !self.live
    }

    /// Fills the free lanes from the stack, and then from the `roots`.
    fn refill<'a>(&mut self, roots: &mut impl Iterator<Item = &'a Node>) {
        while let free = self.free()
            && free.count_ones() as usize > V::LEN / IDLE_SHARE
        {
            if self.stack.is_empty() && !self.gathering.is_empty() {
                self.guess();
            }
            let Some(branches) = self.stack.last_mut() else { break };
            self.live |= branches.deal(&mut self.wave, free);
            if branches.is_empty() {
                self.spare.extend(self.stack.pop());
            }
        }
        let before = self.live;
        for (lane, root) in lanes(self.free()).zip(roots) {
            self.wave.put(lane, root);
            self.live |= 1 << lane;
        }
        if self.live != before {
            self.wave.refresh();
        }
    }

    /// Sweeps, and empties the lanes that have come to a leaf or to a guess. Returns the solved ones.
    fn advance(&mut self, sweeps: usize, tally: &mut Tally) -> u32 {
        let is_starved = self.free().count_ones() as usize > V::LEN / STARVED_SHARE;
        let report = self.wave.propagate(sweeps);
        let dead = self.live & (report.broken | report.emptied);
        let alive = self.live ^ dead;
        let open = alive & report.open;
        // A guess is sound at any time, and seldom needless once the sweep's last boxes are quiet.
        let stuck = if is_starved { open } else { open & !report.changed_late };
        if !self.gathering.has_room_for(stuck) {
            self.guess();
        }
        if stuck != 0 {
            self.gathering.gather(&self.wave, stuck);
        }
        self.live = open ^ stuck;
        tally.stats.guesses += u64::from(stuck.count_ones());
        tally.stats.dead_ends += u64::from(dead.count_ones());
        alive ^ open
    }

    /// Guesses in the nodes gathered so far, and puts them on the stack.
    fn guess(&mut self) {
        self.gathering.guess(&mut self.survey);
        let mut next = self.spare.pop().unwrap_or_else(|| Branches::new(self.wave.simd()));
        next.clear();
        self.stack.push(mem::replace(&mut self.gathering, next));
    }
}

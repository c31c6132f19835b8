//! The second stage: each puzzle gets one lane, and searches depth-first in it.
//!
//! No lane works on a node that might turn out not to matter, which suits puzzles that need only a
//! few guesses and those with many solutions. Every lane walks exactly the tree that the narrow
//! search walks, so the first solution it meets is the leftmost.

use alloc::vec::Vec;

use fearless_simd::prelude::*;

use super::choose::{Survey, slot_of};
use super::crew::{Crew, owner};
use super::job::{Goal, Job, Queue, Tally};
use super::narrow::{Descent, Leaf, PATIENCE};
use super::node::{Node, split};
use super::screen::Next;
use super::wide::{MAX_LANES, Wave, first_lanes, lanes};
use crate::solver::Meter;

const SWEEPS: u32 = 3;

/// With fewer puzzles than this, it is quicker to take them one at a time on the narrow search.
pub(super) const FEW: usize = 4;

/// One puzzle's search, in a lane or out of it.
#[derive(Clone, Debug, Default)]
struct Diver {
    puzzle: usize,
    descent: Descent,
}

/// A diver for each lane, and the puzzles that wait for one.
#[derive(Clone, Debug, Default)]
pub(super) struct Divers {
    divers: [Diver; MAX_LANES],
    waiting: Queue,
    /// Room to transpose a wave into.
    nodes: Vec<Node>,
}

impl Diver {
    /// At a leaf: tells whether to go on, and hands a puzzle that has proved hard over to `hard`.
    #[inline(always)]
    fn goes_on(&self, goal: &Goal<'_>, tally: &Tally, hard: &mut Queue) -> bool {
        let found = tally.found[self.puzzle];
        if found >= goal.limit || self.descent.pending.is_empty() {
            return false;
        }
        let patient = self.descent.dead_ends + found < PATIENCE;
        if !patient {
            hard.extend(self.puzzle, &self.descent.pending);
        }
        patient
    }

    /// Does alone, on the narrow search, what a lane would do.
    #[inline(always)]
    fn finish<S: Simd>(&mut self, simd: S, goal: &Goal<'_>, tally: &mut Tally, hard: &mut Queue) {
        let mut meter = Meter::unlimited();
        while let Ok(Some(leaf)) = self.descent.next_leaf(simd, &mut meter) {
            if let Leaf::Solution(solution) = leaf {
                tally.record(self.puzzle, 1, goal, || solution);
            }
            if !self.goes_on(goal, tally, hard) {
                break;
            }
        }
        tally.stats += meter.stats();
    }
}

impl<S: Simd> Next<S> for Divers {
    #[inline(always)]
    fn take(&mut self, crew: &Crew<S>, stuck: u32, changing: u32, _: &mut Tally) {
        self.nodes.resize(MAX_LANES, Node::EMPTY);
        crew.wave.store_nodes(stuck | changing, &mut self.nodes);
        for lane in lanes(stuck | changing) {
            self.waiting.extend(owner(crew.tag(lane)), &self.nodes[lane..=lane]);
        }
    }
}

impl Divers {
    /// Searches a job's puzzles one by one, until each is decided or proves hard.
    #[inline(always)]
    pub(super) fn go_alone<S: Simd>(
        &mut self,
        simd: S,
        job: &Job<'_>,
        tally: &mut Tally,
        hard: &mut Queue,
    ) {
        let [diver, ..] = &mut self.divers;
        for puzzle in 0..job.puzzles.len() {
            diver.puzzle = puzzle;
            diver.descent.restart(&job.puzzles.root(puzzle));
            diver.finish(simd, &job.goal, tally, hard);
        }
    }

    /// Searches each waiting puzzle until it is decided or proves hard. What is left of the hard
    /// ones goes in `hard`.
    #[inline(always)]
    pub(super) fn dive<S: Simd>(
        &mut self,
        simd: S,
        goal: &Goal<'_>,
        tally: &mut Tally,
        hard: &mut Queue,
    ) {
        let (Self { divers, nodes, waiting: queue }, mut wave) = (self, Wave::new(simd));
        let mut survey = Survey::new(wave.splat(0));
        let (mut waiting, mut live) = (queue.iter(), 0u32);
        loop {
            for (lane, (puzzle, root)) in
                lanes(first_lanes(Wave::<S>::LANES) & !live).zip(&mut waiting)
            {
                let diver = &mut divers[lane];
                (diver.puzzle, diver.descent.dead_ends) = (puzzle, 0);
                diver.descent.pending.clear();
                wave.put(lane, root);
                live |= 1 << lane;
            }
            if (live.count_ones() as usize) < FEW {
                break;
            }
            wave.refresh();
            let fates = wave.round(SWEEPS, false, live);
            tally.stats.guesses += u64::from(fates.stuck.count_ones());
            tally.stats.dead_ends += u64::from(fates.dead.count_ones());

            // A stuck lane assigns its guess, and leaves the other side of it pending.
            let choices = wave.choices(&mut survey);
            wave.store_nodes(fates.stuck, nodes);
            for lane in lanes(fates.stuck) {
                let slot = slot_of(choices.as_slice()[lane]);
                let (cell, pending) = (wave.cell(slot, lane), &mut divers[lane].descent.pending);
                pending.extend_from_slice(&nodes[lane..=lane]);
                if let Some(sibling) = pending.last_mut() {
                    (*cell, sibling.0[slot]) = split(*cell);
                }
            }

            // A lane at a leaf backtracks, or makes way for another puzzle.
            for lane in lanes(fates.solved) {
                tally.record(divers[lane].puzzle, 1, goal, || wave.solution(lane));
            }
            for lane in lanes(fates.solved | fates.dead) {
                let diver = &mut divers[lane];
                diver.descent.dead_ends += u64::from(fates.dead >> lane & 1);
                match diver.descent.pending.last().filter(|_| diver.goes_on(goal, tally, hard)) {
                    Some(node) => wave.put(lane, node),
                    None => live &= !(1 << lane),
                }
                diver.descent.pending.pop();
            }
        }
        drop(waiting);
        queue.clear();
        for lane in lanes(live) {
            wave.copy(lane, &mut nodes[lane]);
            divers[lane].descent.pending.push(nodes[lane]);
            divers[lane].finish(simd, goal, tally, hard);
        }
    }
}

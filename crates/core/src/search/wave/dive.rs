//! The second stage: each puzzle gets one lane, and searches depth-first in it.
//!
//! No lane works on a node that might turn out not to matter, which suits puzzles that need only a
//! few guesses and those with many solutions. If the leftmost solution is wanted, every lane walks
//! exactly the tree that the narrow search walks. If not, it is *hasty*: it guesses without waiting
//! for the rules to run dry, and until its first dead end it does so in each band at once.

use alloc::vec::Vec;
use core::slice;

use fearless_simd::prelude::*;

use super::choose::{Survey, is_open, slot_of};
use super::crew::{Crew, owner};
use super::job::{Goal, Job, Keep, Queue, Tally};
use super::narrow::{Descent, Leaf, PATIENCE};
use super::node::{Node, split};
use super::screen::Next;
use super::unroll::per_line;
use super::wide::{MAX_LANES, Wave, first_lanes, lanes};
use crate::search::Meter;

const SWEEPS: u32 = 3;
const HASTY_SWEEPS: u32 = 2;

/// A hasty lane makes several guesses at once when it has this many pending, which marks its puzzle
/// as a loose one.
const LOOSE: usize = 3;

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
    /// Assigns a digit to each cell that `keys` name, and leaves the other sides pending. `node` is a
    /// copy of the lane. Returns the number of guesses made.
    #[inline(always)]
    fn guess<S: Simd>(
        &mut self,
        wave: &mut Wave<S>,
        lane: usize,
        node: &mut Node,
        keys: &[u16],
    ) -> u64 {
        let (pending, mut taken) = (&mut self.descent.pending, 0);
        for slot in keys.iter().filter(|&&key| is_open(key)).map(|&key| slot_of(key)) {
            // No digit is guessed twice, so the guesses cannot clash with each other.
            let (digit, _) = split(node.0[slot] & !taken);
            if digit != 0 {
                pending.extend_from_slice(slice::from_ref(node));
                if let Some(sibling) = pending.last_mut() {
                    sibling.0[slot] = node.0[slot] ^ digit;
                }
                (node.0[slot], *wave.cell(slot, lane), taken) = (digit, digit, taken | digit);
            }
        }
        taken.count_ones().into()
    }

    /// At a leaf: tells whether to go on, and hands a puzzle that has proved hard over to `hard`.
    #[inline(always)]
    fn goes_on(&self, goal: &Goal<'_>, tally: &Tally, hard: &mut Queue) -> bool {
        if tally.is_done(self.puzzle, goal) || self.descent.pending.is_empty() {
            return false;
        }
        let patient = self.descent.dead_ends + tally.found[self.puzzle] < PATIENCE;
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
        let is_hasty = goal.keep != Keep::Leftmost;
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
            let fates = wave.round(if is_hasty { HASTY_SWEEPS } else { SWEEPS }, false, live);
            let guessing = if is_hasty { fates.stuck | fates.changing } else { fates.stuck };
            tally.stats.dead_ends += u64::from(fates.dead.count_ones());

            let choices = wave.choices(&mut survey);
            wave.store_nodes(guessing, nodes);
            for lane in lanes(guessing) {
                let diver = &mut divers[lane];
                let is_loose = diver.descent.dead_ends == 0 && diver.descent.pending.len() >= LOOSE;
                let keys = per_line!(|i| choices[i].as_slice()[lane]);
                let keys = if is_hasty && is_loose { &keys[..] } else { &keys[..1] };
                tally.stats.guesses += diver.guess(&mut wave, lane, &mut nodes[lane], keys);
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

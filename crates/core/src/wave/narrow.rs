//! One node at a time, with a lane for each box: the depth-first search.
//!
//! This search defines the order of a puzzle's solutions and the number of guesses that a budget
//! counts. It is also the quickest way through a lone easy puzzle, which cannot fill a wave.

use alloc::vec::Vec;

use fearless_simd::{prelude::*, u16x16};

use super::boxes::{BOX_IN_LANE, Boxes, lane_of_box, shuffle};
use super::choose::slot_of;
use super::node::{Node, solved_grid, split};
use super::unroll::at_level;
use crate::Grid;
use crate::solver::{Meter, Stop};

type Narrow<S> = Boxes<S, u16x16<S>, 1>;

/// After this many dead ends a puzzle counts as hard: it is worth a wave of its own, or if it must
/// go on depth-first, worth the counting rules.
pub(super) const PATIENCE: u64 = 8;

/// A depth-first search of one puzzle, which can pause and go on in either arrangement.
#[derive(Clone, Debug, Default)]
pub(super) struct Descent {
    /// The nodes still to be explored, the next one last.
    pub(super) pending: Vec<Node>,
    pub(super) dead_ends: u64,
}

/// Where a descent stopped.
pub(super) enum Leaf {
    Solution(Grid),
    DeadEnd,
}

impl Descent {
    pub(super) fn restart(&mut self, root: &Node) {
        self.pending.clear();
        self.pending.push(*root);
        self.dead_ends = 0;
    }

    /// Guesses down from the next pending node to a leaf. `None` when no node is left.
    #[inline(never)]
    pub(super) fn next_leaf<S: Simd>(
        &mut self,
        simd: S,
        meter: &mut Meter,
    ) -> Result<Option<Leaf>, Stop> {
        at_level!(simd, {
            let Some(mut node) = self.pending.pop() else { return Ok(None) };
            let mut narrow = Narrow::new(simd);
            narrow.load(&node);
            loop {
                let Some(open) = narrow.settle(self.dead_ends >= PATIENCE) else {
                    self.dead_ends += 1;
                    meter.dead_end();
                    return Ok(Some(Leaf::DeadEnd));
                };
                narrow.store(&mut node);
                if !open {
                    return Ok(Some(Leaf::Solution(solved_grid(|slot| node.0[slot]))));
                }
                meter.guess()?;
                let slot = slot_of(narrow.choose().reduce_max());
                let (assigned, eliminated) = split(node.0[slot]);
                self.pending.push(node);
                if let Some(sibling) = self.pending.last_mut() {
                    sibling.0[slot] = eliminated;
                }
                narrow.assign(slot, assigned);
            }
        })
    }
}

impl<S: Simd> Narrow<S> {
    #[inline(always)]
    fn load(&mut self, node: &Node) {
        for place in 0..9 {
            let cells = u16x16::from_slice(self.simd(), &node.0[9 * place..][..16]);
            self.cells[place][0] = shuffle(cells, |lane| BOX_IN_LANE[lane]);
        }
        self.refresh();
    }

    /// Each vector spills past its nine slots, and the next one overwrites the excess.
    #[inline(always)]
    fn store(&self, node: &mut Node) {
        for place in 0..9 {
            let cells = shuffle(self.cells[place][0], |b| lane_of_box(b.min(8)));
            cells.store_slice(&mut node.0[9 * place..][..16]);
        }
    }

    #[inline(always)]
    fn assign(&mut self, slot: usize, candidates: u16) {
        let (target, candidates) =
            (self.splat(slot as u16) - self.number(0), self.splat(candidates));
        for (place, [cell]) in (0..).zip(&mut self.cells) {
            *cell = target.simd_eq(9 * place).select(candidates, *cell);
        }
        self.refresh();
    }

    /// Sweeps until nothing changes. Tells whether any choice is left, or `None` on a contradiction.
    #[inline(always)]
    fn settle(&mut self, counting: bool) -> Option<bool> {
        loop {
            let report = self.sweep_and_report(counting);
            if report.dead != 0 {
                return None;
            }
            if report.changed == 0 {
                return Some(report.open != 0);
            }
        }
    }
}

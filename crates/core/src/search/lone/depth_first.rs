//! One node at a time, with a lane for each box: the depth-first search.
//!
//! This search defines the order of a puzzle's solutions and the number of guesses that a budget
//! counts. It is also the quickest way through a lone easy puzzle, which cannot fill a wave.

use alloc::vec::Vec;
use core::mem;

use fearless_simd::{prelude::*, u8x32, u16x16};

use super::boxes::{Boxes, byte_indices, lane_of_box, sizes};
use super::choose::{Survey, slot_of};
use super::node::{Node, grid_from_slots};
use crate::Grid;
use crate::search::lines::Lines;
use crate::search::unroll::{at_level, nine, optimised_once};
use crate::search::{Meter, Stop};

type Narrow<S> = Boxes<S, u16x16<S>, 1>;

/// After this many dead ends a puzzle counts as hard: it is worth a wave of its own, or if it must
/// go on depth-first, worth the counting rules. They change which solution comes first, so this
/// number cannot change.
pub(in crate::search) const PATIENCE: u64 = 8;

/// A depth-first search of one puzzle, which pauses at each leaf.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct DepthFirst {
    /// The nodes still to be explored, the next one last.
    pub(in crate::search) pending: Vec<Node>,
    pub(super) dead_ends: u64,
}

/// Where the search stopped.
pub(in crate::search) enum Leaf {
    Solution(Grid),
    DeadEnd,
}

impl DepthFirst {
    pub(in crate::search) fn restart(&mut self, root: &Node) {
        self.pending.clear();
        self.pending.push(*root);
        self.dead_ends = 0;
    }

    /// Guesses down from the next pending node to a leaf. `None` when no node is left.
    #[inline(never)]
    pub(in crate::search) fn next_leaf<S: Simd>(
        &mut self,
        simd: S,
        meter: &mut Meter,
    ) -> Result<Option<Leaf>, Stop> {
        at_level!(simd, {
            let Some(node) = self.pending.last() else { return Ok(None) };
            let mut narrow = Narrow::load(simd, node);
            self.pending.pop();
            loop {
                let Some(open) = narrow.settle(self.dead_ends >= PATIENCE) else {
                    self.dead_ends += 1;
                    meter.dead_end();
                    return Ok(Some(Leaf::DeadEnd));
                };
                if !open {
                    return Ok(Some(Leaf::Solution(narrow.solution())));
                }
                meter.guess()?;
                self.pending.push(Node::EMPTY);
                if let Some(sibling) = self.pending.last_mut() {
                    narrow.guess(sibling);
                }
            }
        })
    }
}

impl<S: Simd> Narrow<S> {
    #[inline(always)]
    fn load(simd: S, node: &Node) -> Self {
        let mut narrow = Self::new(simd);
        let spread = byte_indices(narrow.number(0));
        let slots = nine!(|place| u16x16::from_slice(simd, &node.0[9 * place..][..16]));
        narrow.set(0, nine!(|place| shuffle(slots[place], spread)));
        narrow
    }

    /// Assigns the lowest candidate of the best cell, and leaves the other side in `sibling`.
    #[inline(always)]
    fn guess(&mut self, sibling: &mut Node) {
        let simd = self.simd();
        let slot = slot_of(self.choose(&mut Survey::new(self.splat(0))).reduce_max());
        let chosen = self.splat(slot as u16) - self.number(0);
        let pack = byte_indices(u16x16::from_fn(simd, |b| lane_of_box(b.min(8)) as u16));
        let x = self.get(0);
        let assigned = nine!(|place| {
            let (here, rest) = (chosen.simd_eq(9 * place as u16), x[place] & (x[place] - 1));
            // Each vector spills past its nine slots, and the next one overwrites the excess.
            shuffle(here.select(rest, x[place]), pack)
                .store_slice(&mut sibling.0[9 * place..][..16]);
            here.select(x[place] ^ rest, x[place])
        });
        self.set(0, assigned);
    }

    #[inline(always)]
    fn solution(&self) -> Grid {
        let digits = nine!(|place| (sizes(self.cells[place][0] - 1) + 1).to_array());
        grid_from_slots(|slot| digits[slot / 9][lane_of_box(slot % 9)] as u8)
    }

    /// Sweeps until nothing changes. Tells whether any choice is left, or `None` on a contradiction.
    #[inline(always)]
    fn settle(&mut self, counting: bool) -> Option<bool> {
        // Sets only shrink, so their sum as numbers is the same only if they all are. One vector
        // for that leaves more registers free than a copy of each would.
        let mut before = self.splat(u16::MAX);
        loop {
            let report = self.sweep(counting);
            if report.broken != 0 {
                return None;
            }
            let Lines { rows, columns } = self.lines[0];
            let sum = (rows[0] + rows[1])
                + (rows[2] + self.spread[0])
                + (columns[0] + columns[1] + columns[2]);
            if mem::replace(&mut before, sum).simd_eq(sum).all_true() {
                // An empty cell nearly always breaks its box too, so it is looked for only now.
                return (report.emptied == 0).then_some(report.open != 0);
            }
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(x: u16x16<S>, bytes: u8x32<S>) -> u16x16<S> {
    optimised_once!(x, x.swizzle_dyn(bytes))
}

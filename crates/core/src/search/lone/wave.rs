//! A wave: one node in each lane of 81 vectors.

use fearless_simd::prelude::*;

use super::boxes::{Boxes, Vector, unions};
use super::node::{Node, SLOTS};
use super::sweep::Report;
use crate::Grid;
use crate::search::unroll::at_level;

pub(super) type Wave<S, V> = Boxes<S, V, 9>;

/// The lanes of the widest level. Sets of lanes are bits of a `u32`.
pub(super) const MAX_LANES: usize = 32;

/// The lanes in a set, in ascending order.
#[inline(always)]
pub(super) fn lanes(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lane = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lane % MAX_LANES)
    })
}

/// The set of the first `count` lanes.
#[inline(always)]
pub(super) fn first_lanes(count: usize) -> u32 {
    ((1u64 << count) - 1) as u32
}

impl<S: Simd, V: Vector<S>> Wave<S, V> {
    /// Sweeps at least twice, and reports on the last.
    #[inline(never)]
    pub(super) fn propagate(&mut self, sweeps: usize) -> Report {
        at_level!(self.simd(), {
            for _ in 1..sweeps {
                self.sweep_unseen();
            }
            self.sweep(false)
        })
    }

    /// The report is not used, so the compiler does not gather it.
    #[inline(never)]
    fn sweep_unseen(&mut self) {
        at_level!(self.simd(), _ = self.sweep(false));
    }

    /// Brings `lines` up to date after new nodes have been written into `cells`.
    #[inline(never)]
    pub(super) fn refresh(&mut self) {
        at_level!(self.simd(), {
            for b in 0..9 {
                self.lines[b] = unions(&self.get(b));
            }
        });
    }

    /// The candidates of one cell of one node.
    #[inline(always)]
    pub(super) fn cell(&mut self, slot: usize, lane: usize) -> &mut u16 {
        &mut self.cells.as_flattened_mut()[slot].as_mut_slice()[lane % V::LEN]
    }

    /// Puts `node` in a lane. [`refresh`](Self::refresh) must follow before the next sweep.
    #[inline(never)]
    pub(super) fn put(&mut self, lane: usize, node: &Node) {
        for (cell, &candidates) in self.cells.as_flattened_mut().iter_mut().zip(&node.0) {
            cell[lane % V::LEN] = candidates;
        }
    }

    /// The solution in a solved lane.
    pub(super) fn solution(&self, lane: usize) -> Grid {
        let cells = self.cells.as_flattened();
        Grid(SLOTS.map(|slot| cells[slot][lane % V::LEN].trailing_zeros() as u8 + 1))
    }
}

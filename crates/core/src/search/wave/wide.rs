//! A wave: one node in each lane of 81 vectors.

use fearless_simd::prelude::*;

use super::boxes::{Boxes, unions};
use super::choose::Survey;
use super::node::{Node, grid_from_slots};
use super::unroll::{at_level, per_cell};
use crate::Grid;

pub(super) type Wave<S> = Boxes<S, <S as Simd>::u16s, 9>;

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

/// What became of the lanes in use.
#[derive(Clone, Copy)]
pub(super) struct Fates {
    pub(super) dead: u32,
    pub(super) solved: u32,
    /// The rules have run dry, so it is time to guess.
    pub(super) stuck: u32,
    pub(super) changing: u32,
    /// Stuck, or very nearly. A guess made there is seldom needless, and saves a round.
    pub(super) slowing: u32,
}

impl<S: Simd> Wave<S> {
    pub(super) const LANES: usize = S::u16s::LEN;

    /// Sweeps `sweeps` times, at least twice, and tells what became of the `live` lanes.
    #[inline(always)]
    pub(super) fn round(&mut self, sweeps: u32, counting: bool, live: u32) -> Fates {
        self.sweep_blind(sweeps - 1);
        self.sweep_and_sort(counting, live)
    }

    #[inline(never)]
    pub(super) fn sweep_blind(&mut self, sweeps: u32) {
        at_level!(
            self.simd(),
            for _ in 0..sweeps {
                self.sweep();
            }
        );
    }

    /// Sweeps once. Its report is right only straight after another sweep.
    #[inline(never)]
    pub(super) fn sweep_and_sort(&mut self, counting: bool, live: u32) -> Fates {
        let report = match counting {
            true => at_level!(self.simd(), self.sweep_and_report(true)),
            false => at_level!(self.simd(), self.sweep_and_report(false)),
        };
        let open = live & report.open & !report.dead;
        Fates {
            dead: live & report.dead,
            solved: live & !report.open & !report.dead,
            stuck: open & !report.changed,
            changing: open & report.changed,
            slowing: open & !report.changed_late,
        }
    }

    /// Where each lane should guess, and then the best places in its other two bands.
    #[inline(never)]
    pub(super) fn choices(&self, survey: &mut Survey<S::u16s, 9>) -> [S::u16s; 3] {
        at_level!(self.simd(), {
            let [a, b, c] = self.choose(survey);
            let (high, low) = (a.max(b), a.min(b));
            [high.max(c), high.min(c).max(low), low.min(c)]
        })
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
        &mut self.cells.as_flattened_mut()[slot].as_mut_slice()[lane % Self::LANES]
    }

    /// Puts `node` in a lane. [`refresh`](Self::refresh) must follow before the next sweep.
    #[inline(never)]
    pub(super) fn put(&mut self, lane: usize, node: &Node) {
        per_cell!(|place| per_cell!(|b| *self.cell(9 * place + b, lane) = node.0[9 * place + b]));
    }

    /// Copies a lane into `node`.
    #[inline(never)]
    pub(super) fn copy(&self, lane: usize, node: &mut Node) {
        for (cell, candidates) in self.cells.as_flattened().iter().zip(&mut node.0) {
            *candidates = cell.as_slice()[lane % Self::LANES];
        }
    }

    /// The solution in a solved lane.
    #[inline(always)]
    pub(super) fn solution(&self, lane: usize) -> Grid {
        let cells = self.cells.as_flattened();
        grid_from_slots(|slot| {
            u32::from(cells[slot].as_slice()[lane % Self::LANES]).trailing_zeros() as u8 + 1
        })
    }
}

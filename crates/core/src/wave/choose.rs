//! Where to guess: a cell with the minimum remaining values, and of those the most connected.
//!
//! On hard puzzles the tie-break matters as much as any rule: this one saves over a third of the
//! guesses. It scores how far a guess will spread, whichever way it goes:
//!
//! - each open peer, since it may lose a candidate;
//! - each of the cell's two lines that has, in another box, a cell with just two candidates and one
//!   of them in common. A guess can settle that cell, and so start a chain.
//!
//! Every cell gets a key, and the largest wins:
//!
//! ```text
//! bit   15 … 12 | 11 … 7 | 6 … 0
//!       fewness | score  | slot, which makes the choice the same in both arrangements
//! ```
//!
//! Fewness is one minus the number of candidates, wrapping round: 15 for two, 14 for three, and 0
//! for a settled cell.

use fearless_simd::prelude::*;

use super::boxes::{Boxes, Lines, Vector, each_box, sums, unions};
use super::unroll::{per_cell, per_line};

/// A candidate, a point of score, and the points for a line with a chain to start.
const CANDIDATE: u16 = 1 << 12;
const POINT: u16 = 1 << 7;
const CHAIN: u16 = 2 * POINT;

/// The one of fewness, less the point that a cell and each of its 20 peers get even when settled.
const BASE: u16 = CANDIDATE - 21 * POINT;

/// The slot named by a key.
#[inline(always)]
pub(super) fn slot_of(key: u16) -> usize {
    usize::from(key % POINT).min(80)
}

/// What [`Boxes::choose`] found, in each lane.
#[derive(Clone, Copy)]
pub(super) struct Choice<V> {
    /// The key of the best cell.
    pub(super) key: V,
    /// The most candidates that any cell has.
    pub(super) most: V,
}

/// What choosing gathers about each box. It is large for a wave, so the caller keeps one.
pub(super) struct Survey<V, const N: usize> {
    /// By mini-line: 2 for each open cell and 1 for each settled one.
    open: [Lines<V>; N],
    /// By mini-line: the digits of cells with two candidates. That takes in placed digits too, but
    /// no open cell in line with them has those.
    pairs: [Lines<V>; N],
    /// By cell: its number of candidates, in the place of fewness.
    sizes: [[V; 9]; N],
}

impl<V: Copy, const N: usize> Survey<V, N> {
    #[inline(always)]
    pub(super) fn new(zero: V) -> Self {
        let lines = Lines::splat(zero);
        Self { open: [lines; N], pairs: [lines; N], sizes: [[zero; 9]; N] }
    }
}

impl<S: Simd, V: Vector<S>, const N: usize> Boxes<S, V, N> {
    #[inline(always)]
    pub(super) fn choose(&self, survey: &mut Survey<V, N>) -> Choice<V> {
        let (zero, chain) = (self.splat(0), self.splat(CHAIN));
        let (Survey { open, pairs, sizes }, mut best) = (survey, Choice { key: zero, most: zero });
        for b in 0..N {
            let x = self.get(b);
            let size = per_cell!(|i| x[i].count_ones());
            open[b] = sums(&per_cell!(|i| size[i].min(2)));
            pairs[b] = unions(&per_cell!(|i| size[i].simd_lt(3).select(x[i], zero)));
            sizes[b] = per_cell!(|i| size[i] * CANDIDATE);
            for size in size {
                best.most = best.most.max(size);
            }
        }
        each_box::<N>(
            #[inline(always)]
            |at| {
                let b = at.index();
                let (near, far) = (Self::neighbours(open, at, 1), Self::neighbours(open, at, 2));
                let in_box = open[b].rows[0] + open[b].rows[1] + open[b].rows[2];
                let rows = per_line!(|i| (in_box + near.rows[i] + far.rows[i]) * POINT
                    + (self.number(b) + (BASE + 27 * i as u16)));
                let columns =
                    per_line!(|i| (near.columns[i] + far.columns[i]) * POINT + 9 * i as u16);

                let (near, far) = (Self::neighbours(pairs, at, 1), Self::neighbours(pairs, at, 2));
                for key in per_cell!(|i| {
                    let (x, row, column) = (self.cells[i][b], i / 3, i % 3);
                    let across = x & (near.rows[row] | far.rows[row]);
                    let down = x & (near.columns[column] | far.columns[column]);
                    rows[row] + columns[column] - sizes[b][i]
                        + across.simd_eq(zero).select(zero, chain)
                        + down.simd_eq(zero).select(zero, chain)
                }) {
                    best.key = best.key.max(key);
                }
            },
        );
        best
    }
}

//! Where to guess: a cell with the minimum remaining values, and of those the most connected.
//!
//! On hard puzzles the tie-break matters as much as any rule: this one saves more than half of the
//! guesses. It scores how far a guess will spread, whichever way it goes:
//!
//! - One point for each open peer, since it may lose a candidate.
//! - Two for each of the cell's lines that has, in another box, a cell with just two candidates and
//!   one of them in common. A guess can settle that cell, and so start a chain.
//! - Four if none of its candidates is locked to its mini-row or mini-column. Placing a locked digit
//!   tells the rest of that line nothing new.
//!
//! Every cell gets a key, and the largest wins:
//!
//! ```text
//! bit   15 … 12 | 11 … 7 | 6 … 0
//!          rank | score  | slot, which makes the choice the same in both arrangements
//! ```
//!
//! The rank is 1 minus the number of candidates, wrapping round: 15 for two, 14 for three, and 0 for
//! a settled cell.
//!
//! The choice decides which solution an ambiguous puzzle shows. That is a promise, so it cannot change.

use fearless_simd::prelude::*;

use super::boxes::{At, Boxes, Vector, each_box, sizes, sums, unions};
use super::sweep::several;
use crate::search::lines::Lines;
use crate::search::unroll::{nine, optimised_once, three};

const CANDIDATE: u16 = 1 << 12;
const POINT: u16 = 1 << 7;
const CHAIN: u16 = 2 * POINT;
const UNLOCKED: u16 = 4 * POINT;

/// What every key starts from. `CANDIDATE` is the 1 in "1 minus the number of candidates". Points
/// are added as 2 for an open cell and 1 for a settled one, over a cell and its 20 peers, so 21 are
/// taken off here to leave a point for each open one.
const BASE: u16 = CANDIDATE - 21 * POINT;

/// The slot named by a key.
#[inline(always)]
pub(super) fn slot_of(key: u16) -> usize {
    usize::from(key % POINT).min(80)
}

/// What choosing gathers about each box. It is large for a wave, so the caller keeps one.
pub(super) struct Survey<V, const N: usize> {
    /// By mini-line: 2 for each open cell and 1 for each settled one.
    open: [Lines<V>; N],
    /// By mini-line: the digits of cells with two candidates. That takes in placed digits too, but
    /// no open cell in line with them has those.
    pairs: [Lines<V>; N],
    /// By cell: what its own box takes from its key, which is its candidates less its points.
    costs: [[V; 9]; N],
}

impl<V: Copy, const N: usize> Survey<V, N> {
    #[inline(always)]
    pub(super) fn new(zero: V) -> Self {
        let lines = Lines::all(zero);
        Self { open: [lines; N], pairs: [lines; N], costs: [[zero; 9]; N] }
    }
}

impl<S: Simd, V: Vector<S>, const N: usize> Boxes<S, V, N> {
    /// The key of the best cell in each lane.
    #[inline(always)]
    pub(super) fn choose(&self, survey: &mut Survey<V, N>) -> V {
        for b in 0..N {
            self.survey_box(b, survey);
        }
        // A maximum for each band, so that the processor can overlap them.
        let mut best = [self.splat(0); 3];
        each_box::<N>(
            #[inline(always)]
            |at| {
                for key in self.keys(at, survey) {
                    best[at.band()] = best[at.band()].max(key);
                }
            },
        );
        best[0].max(best[1]).max(best[2])
    }

    /// Notes all that can be seen from inside box `b`.
    #[inline(always)]
    fn survey_box(&self, b: usize, survey: &mut Survey<V, N>) {
        let x = self.get(b);
        let size = nine!(|i| sizes(x[i]));
        let lines = unions(&x);
        let locked = !(several(lines.rows) & several(lines.columns));
        survey.open[b] = sums(&nine!(|i| size[i].min(2)));
        survey.pairs[b] = unions(&nine!(|i| only_if_pair(x[i], size[i])));
        survey.costs[b] = nine!(|i| cost(x[i], size[i], locked));
    }

    /// The keys of one box's cells.
    #[inline(always)]
    fn keys(&self, at: At, Survey { open, pairs, costs }: &Survey<V, N>) -> [V; 9] {
        let b = at.index();
        let [near, far] = Self::neighbours(open, at);
        let in_box = open[b].rows[0] + open[b].rows[1] + open[b].rows[2];
        let rows = three!(|i| (in_box + near.rows[i] + far.rows[i]) * POINT
            + (self.number(b) + (BASE + 27 * i as u16)));
        let columns = three!(|i| (near.columns[i] + far.columns[i]) * POINT + 9 * i as u16);

        let [near, far] = Self::neighbours(pairs, at);
        nine!(|i| {
            let (x, row, column) = (self.cells[i][b], i / 3, i % 3);
            let pairs =
                [near.rows[row] | far.rows[row], near.columns[column] | far.columns[column]];
            rows[row] + columns[column] - costs[b][i] + chain_points(x, pairs)
        })
    }
}

/// The cells that have no more than two candidates, and zero for the others.
#[inline(always)]
fn only_if_pair<S: Simd, V: Vector<S>>(cell: V, size: V) -> V {
    optimised_once!(cell, size.simd_lt(3).select(cell, V::splat(cell.token(), 0)))
}

/// What a cell's own box takes from its key.
#[inline(always)]
fn cost<S: Simd, V: Vector<S>>(cell: V, size: V, locked: V) -> V {
    optimised_once!(cell, {
        let (zero, points) = (V::splat(cell.token(), 0), V::splat(cell.token(), UNLOCKED));
        size * CANDIDATE - (cell & locked).simd_eq(zero).select(points, zero)
    })
}

/// A cell's points for the `pairs` in its row, and for those in its column.
#[inline(always)]
fn chain_points<S: Simd, V: Vector<S>>(cell: V, pairs: [V; 2]) -> V {
    optimised_once!(cell, {
        let (zero, points) = (V::splat(cell.token(), 0), V::splat(cell.token(), CHAIN));
        (cell & pairs[0]).simd_eq(zero).select(zero, points)
            + (cell & pairs[1]).simd_eq(zero).select(zero, points)
    })
}

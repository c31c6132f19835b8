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
//! bit   15 14 13 | 12 … 7 | 6 … 0
//!       fewness  | score  | slot, which makes the choice the same in both arrangements
//! ```

use fearless_simd::prelude::*;

use super::boxes::{Boxes, Lines, Vector, sums, unions};
use super::unroll::{per_cell, per_line};

/// A point of score, and the points for a line with a chain to start.
const POINT: u16 = 1 << 7;
const CHAIN: u16 = 2 * POINT;

/// The high byte of a key, by the cell's number of candidates. A settled cell is never chosen.
const FEWNESS: [u8; 16] = [0, 0, 224, 192, 160, 128, 96, 64, 32, 32, 0, 0, 0, 0, 0, 0];

/// What the first pass of [`Boxes::choose`] leaves for the second.
pub(super) struct Survey<V, const N: usize> {
    /// A count of each mini-line's cells in which open ones count twice.
    pub(super) open: [Lines<V>; N],
    /// The digits of each mini-line's cells with two candidates. That takes in placed digits too,
    /// but no open cell in line with them has those.
    pub(super) pairs: [Lines<V>; N],
    /// Each cell's key, with only its fewness filled in.
    pub(super) keys: [[V; N]; 9],
}

/// The slot named by a key that [`Boxes::choose`] returned.
#[inline(always)]
pub(super) fn slot_of(key: u16) -> usize {
    usize::from(key % POINT).min(80)
}

impl<S: Simd, V: Vector<S>, const N: usize> Boxes<S, V, N> {
    /// The key of the best cell in each lane.
    #[inline(always)]
    pub(super) fn choose(&mut self) -> V {
        let zero = self.splat(0);
        let fewness = V::Bytes::from_fn(self.simd(), |i| FEWNESS[i % 16]);

        for b in 0..N {
            let x = self.get(b);
            let size = per_cell!(|i| x[i].count_ones());
            let Survey { open, pairs, keys } = &mut self.survey;
            open[b] = sums(&per_cell!(|i| size[i].min(2)));
            pairs[b] = unions(&per_cell!(|i| size[i].simd_lt(3).select(x[i], zero)));
            for (key, size) in keys.iter_mut().zip(size) {
                key[b] = V::from_bytes(fewness.swizzle_dyn_within_blocks((size << 8).to_bytes()));
            }
        }

        let Survey { open, pairs, keys } = &self.survey;
        let mut best = zero;
        for b in 0..N {
            let (near, far) = (Self::neighbours(open, b, 1), Self::neighbours(open, b, 2));
            let in_box = open[b].rows[0] + open[b].rows[1] + open[b].rows[2];
            let rows = per_line!(|i| (in_box + near.rows[i] + far.rows[i]) * POINT
                + (self.number(b) + 27 * i as u16));
            let columns = per_line!(|i| (near.columns[i] + far.columns[i]) * POINT + 9 * i as u16);

            let (near, far) = (Self::neighbours(pairs, b, 1), Self::neighbours(pairs, b, 2));
            for key in per_cell!(|i| {
                let (x, row, column) = (self.cells[i][b], i / 3, i % 3);
                let key = keys[i][b] + rows[row] + columns[column];
                let key =
                    (x & (near.rows[row] | far.rows[row])).simd_eq(zero).select(key, key + CHAIN);
                (x & (near.columns[column] | far.columns[column]))
                    .simd_eq(zero)
                    .select(key, key + CHAIN)
            }) {
                best = best.max(key);
            }
        }
        best
    }
}

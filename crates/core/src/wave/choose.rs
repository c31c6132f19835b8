//! Where to guess: a cell with the minimum remaining values.

use fearless_simd::prelude::*;

use super::boxes::{Boxes, Vector, sums};
use super::unroll::{per_cell, per_line};

/// The slot named by a key that [`Boxes::choose`] returned.
#[inline(always)]
pub(super) fn slot_of(key: u16) -> usize {
    usize::from(key & 127).min(80)
}

impl<S: Simd, V: Vector<S>, const N: usize> Boxes<S, V, N> {
    /// The key of the best open cell in each lane. A smaller key is better.
    #[inline(always)]
    pub(super) fn choose(&self) -> V {
        let mut totals = self.lines;
        for (b, total) in totals.iter_mut().enumerate() {
            *total = sums(&per_cell!(|i| self.cells[i][b].count_ones()));
        }
        let sums = totals;
        let mut best = self.splat(u16::MAX);
        for b in 0..N {
            let (own, near, far) =
                (sums[b], Self::neighbours(&sums, b, 1), Self::neighbours(&sums, b, 2));
            let area = own.rows[0] + own.rows[1] + own.rows[2];
            let rows = per_line!(|i| area + own.rows[i] + near.rows[i] + far.rows[i]);
            let columns = per_line!(|i| own.columns[i] + near.columns[i] + far.columns[i]);
            for (i, x) in self.get(b).into_iter().enumerate() {
                let size = x.count_ones();
                let quiet = self.splat(127).saturating_sub(rows[i / 3] + columns[i % 3]);
                let key = (size - 2).min(3) << 14 | quiet << 7 | (self.number(b) + 9 * i as u16);
                best = best.min(size.simd_eq(1).select(self.splat(u16::MAX), key));
            }
        }
        best
    }
}

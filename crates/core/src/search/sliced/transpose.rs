//! Between a number for each lane, and a plane for each bit of those numbers.
//!
//! The two are the same matrix of bits, read by rows or by columns. Transposing it takes a few
//! vector operations for each row, so hundreds of puzzles go in or out at once.

use super::plane::Plane;
use crate::search::unroll::{at_level, optimised_once, unroll};

/// A number of `BITS` bits for each lane, where `BITS` is a power of two from 2 to 64.
///
/// Lane `i` has the field of `rows[i % BITS]` that starts at bit `i - i % BITS`.
pub(super) struct Numbers<P, const BITS: usize> {
    rows: [P; BITS],
}

impl<P: Plane, const BITS: usize> Numbers<P, BITS> {
    #[inline(always)]
    pub(super) fn zeros(level: P::Level) -> Self {
        Self { rows: [P::none(level); BITS] }
    }

    /// The planes of `number` for each lane, the lowest bit first. Each must fit in `BITS` bits.
    #[inline(always)]
    pub(super) fn planes_of(level: P::Level, number: impl Fn(usize) -> u64) -> [P; BITS] {
        let mut numbers = Self::zeros(level);
        for (first, row) in numbers.rows.iter_mut().enumerate() {
            for (index, word) in row.as_mut_slice().iter_mut().enumerate() {
                let starts = (0..64).step_by(BITS);
                *word = starts.fold(0, |word, bit| word | number(64 * index + first + bit) << bit);
            }
        }
        *numbers.take_planes()
    }

    /// The numbers that have these planes for their bits, the lowest first.
    #[inline(always)]
    pub(super) fn from_planes(planes: [P; BITS]) -> Self {
        let mut numbers = Self { rows: planes };
        numbers.transpose();
        numbers
    }

    /// As [`from_planes`](Self::from_planes), in place: `write` sets the planes.
    #[inline(always)]
    pub(super) fn set_planes(&mut self, write: impl FnOnce(&mut [P; BITS])) {
        write(&mut self.rows);
        self.transpose();
    }

    /// A plane for each bit, the lowest first. The numbers are lost.
    #[inline(always)]
    pub(super) fn take_planes(&mut self) -> &[P; BITS] {
        self.transpose();
        &self.rows
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> u64 {
        let word = self.rows[lane % BITS][lane / 64 % P::LEN];
        word >> (lane % 64 / BITS * BITS) & u64::MAX >> (64 - BITS)
    }

    /// Transposes every square of `BITS` by `BITS` bits.
    ///
    /// A square is transposed by swapping its top right quarter with its bottom left, and then doing
    /// the same inside each quarter. The steps may come in any order, so we do three at a time on
    /// eight rows that stay in registers.
    #[inline(never)]
    fn transpose(&mut self) {
        at_level!(self.rows[0].token(), {
            self.swap_quarters::<1>();
            if BITS > 8 {
                self.swap_quarters::<8>();
            }
        });
    }

    /// The steps for quarters that are `SIDE`, twice `SIDE` and four times `SIDE` bits wide.
    #[inline(always)]
    fn swap_quarters<const SIDE: usize>(&mut self) {
        let together = (BITS / SIDE).min(8);
        for group in 0..BITS / together {
            let first = group / SIDE * SIDE * together + group % SIDE;
            let mut rows = unroll!(i in 0 1 2 3 4 5 6 7 => self.rows[(first + i * SIDE) % BITS]);
            unroll!(step in 1 2 4 => if step < together {
                let side = (step * SIDE) as u32;
                let low = P::splat(rows[0].token(), u64::MAX / ((1 << side) + 1));
                unroll!(pair in 0 1 2 3 => {
                    let upper = pair / step * 2 * step + pair % step;
                    (rows[upper], rows[upper + step]) = exchange(rows[upper], rows[upper + step], side, low);
                });
            });
            for (i, &row) in rows[..together].iter().enumerate() {
                self.rows[(first + i * SIDE) % BITS] = row;
            }
        }
    }
}

impl<P: Plane> Numbers<P, 64> {
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, number: u64) {
        self.rows[lane % 64][lane / 64 % P::LEN] = number;
    }
}

/// Swaps the `low` bits of `lower` with the bits of `upper` that lie `side` places above them.
#[inline(always)]
fn exchange<P: Plane>(upper: P, lower: P, side: u32, low: P) -> (P, P) {
    optimised_once!(upper, {
        let swapped = (upper >> side ^ lower) & low;
        (upper ^ swapped << side, lower ^ swapped)
    })
}

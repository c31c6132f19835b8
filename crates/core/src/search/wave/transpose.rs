//! Moving a whole wave of grids in or out at once.
//!
//! A grid's cells lie side by side in memory, and a wave wants them in 81 different vectors. So
//! load one vector from each grid, and transpose that square.

use fearless_simd::prelude::*;

use super::boxes::byte_indices;
use super::node::{Node, SLOTS};
use super::unroll::{at_level, per_lane, per_line, unroll};
use super::wide::{MAX_LANES, Wave, lanes};
use crate::Grid;

/// Up to one lane in this many is quicker to copy cell by cell than to transpose.
const COPY_SHARE: usize = 8;

/// As many vectors as each has lanes. Narrower levels leave the rest unused.
type Square<S> = [<S as Simd>::u16s; MAX_LANES];

/// Transposes each 8×8 block of a square, and then the square of blocks. Shuffles that stay within
/// 128 bits, or move all 128 together, are the cheapest that processors have.
///
/// Interleaving the top half of some rows with the bottom half moves one bit of the row number into
/// the column number. Doing it once for each bit swaps the two.
#[inline(always)]
fn transpose<S: Simd>(mut square: Square<S>) -> Square<S> {
    let blocks = S::u16s::LEN / 8;
    for rows in square.as_chunks_mut::<8>().0.iter_mut().take(blocks) {
        let _: [(); 3] = per_line!(|_bit| {
            let before = *rows;
            for i in 0..4 {
                (rows[2 * i], rows[2 * i + 1]) = interleave::<S, 1>(before[i], before[i + 4], 8);
            }
        });
    }
    let _: [(); 2] = unroll!(bit in 1 2 => if blocks > bit {
        let before = square;
        for i in 0..S::u16s::LEN / 2 {
            let first = i / 8 * 16 + i % 8;
            (square[first], square[first + 8]) =
                interleave::<S, 8>(before[i], before[i + S::u16s::LEN / 2], S::u16s::LEN);
        }
    });
    square
}

/// Takes `RUN` lanes from `a` and `b` in turn, separately in each `group` of lanes.
#[inline(always)]
fn interleave<S: Simd, const RUN: usize>(
    a: S::u16s,
    b: S::u16s,
    group: usize,
) -> (S::u16s, S::u16s) {
    let [low, high] = unroll!(half in 0 1 => {
        let sources = S::u16s::from_fn(a.token(), |lane| {
            let (start, run) = (lane / group * group + half * group / 2, lane % group / RUN);
            (start + run / 2 * RUN + lane % RUN + run % 2 * S::u16s::LEN) as u16
        });
        a.concat_swizzle_dyn(b, byte_indices(sources))
    });
    (low, high)
}

/// Visits a grid a vector of bytes at a time, from its end, with the first cell of the vector and the
/// first that no other vector has. Those differ only for the last, which overlaps the one before it.
#[inline(always)]
fn each_span<S: Simd>(mut visit: impl FnMut(usize, usize)) {
    let _: [(); 6] = unroll!(span in 5 4 3 2 1 0 => if span * S::u8s::LEN < 81 {
        visit((span * S::u8s::LEN).min(81 - S::u8s::LEN), span * S::u8s::LEN);
    });
}

impl<S: Simd> Wave<S> {
    /// Fills each lane with its grid.
    #[inline(never)]
    pub(super) fn load_grids(&mut self, grids: &[&Grid; MAX_LANES]) {
        at_level!(self.simd(), {
            let simd = self.simd();
            // A cell's candidates, by its value: the low byte and the high byte.
            const LOW: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
            const HIGH: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
            let low = S::u8s::from_fn(simd, |i| LOW[i % 16]);
            let high = S::u8s::from_fn(simd, |i| HIGH[i % 16]);
            let cells = self.cells.as_flattened_mut();
            each_span::<S>(
                #[inline(always)]
                |start, own| {
                    let bytes = |lane: usize| &grids[lane].0[start..][..S::u8s::LEN];
                    let rows = per_lane!(|lane| S::u8s::from_slice(simd, bytes(lane)).bitcast());
                    let square = transpose::<S>(rows);
                    let _: [(); 32] =
                        per_lane!(|i| if i < Self::LANES && start + 2 * i + 1 >= own {
                            let pair = square[i].to_bytes();
                            let low: S::u16s = low.swizzle_dyn_within_blocks(pair).bitcast();
                            let high: S::u16s = high.swizzle_dyn_within_blocks(pair).bitcast();
                            cells[SLOTS[start + 2 * i]] = low & 0xff | high << 8;
                            cells[SLOTS[start + 2 * i + 1]] = low >> 8 | high & 0xff00;
                        });
                },
            );
        });
    }

    /// Writes each lane to its grid. Only solved lanes give one that means anything.
    #[inline(never)]
    pub(super) fn store_grids(&self, grids: &mut [Grid]) {
        at_level!(self.simd(), {
            let (cells, grids) = (self.cells.as_flattened(), &mut grids[..Self::LANES]);
            each_span::<S>(
                #[inline(always)]
                |start, own| {
                    let square = transpose::<S>(per_lane!(|i| {
                        let cell = |next: usize| cells[SLOTS[start + 2 * i + next]];
                        if i >= Self::LANES || start + 2 * i + 1 < own {
                            self.splat(0)
                        } else {
                            // A byte has no room for the bit of a 9, but 0 - 1 has eight ones.
                            let bits = (cell(0) & 0xff | cell(1) << 8).to_bytes();
                            ((bits - 1).count_ones() + 1).bitcast()
                        }
                    }));
                    for (grid, digits) in grids.iter_mut().zip(&square) {
                        digits.to_bytes().store_slice(&mut grid.0[start..][..S::u8s::LEN]);
                    }
                },
            );
        });
    }

    /// Copies at least the `wanted` lanes to their nodes, in whichever way is quicker.
    #[inline(never)]
    pub(super) fn store_nodes(&self, wanted: u32, nodes: &mut [Node]) {
        if (wanted.count_ones() as usize) < Self::LANES / COPY_SHARE {
            return lanes(wanted).for_each(|lane| self.copy(lane, &mut nodes[lane]));
        }
        at_level!(self.simd(), {
            let nodes = &mut nodes[..Self::LANES];
            for start in (0..80).step_by(Self::LANES) {
                let cells = self.cells.as_flattened();
                let square = transpose::<S>(per_lane!(|i| cells[(start + i).min(80)]));
                for (node, cells) in nodes.iter_mut().zip(&square[..Self::LANES]) {
                    cells.store_slice(&mut node.0[start..][..Self::LANES]);
                }
            }
            for (node, &last) in nodes.iter_mut().zip(self.cells[8][8].as_slice()) {
                node.0[80] = last;
            }
        });
    }
}

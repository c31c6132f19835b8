//! Moving a whole wave of grids in or out at once.
//!
//! A grid's cells lie side by side in memory, and a wave wants them in 81 different vectors. So
//! load one vector from each grid, and transpose that square.

use fearless_simd::prelude::*;

use super::node::{Node, SLOTS};
use super::unroll::{at_level, per_lane};
use super::wide::{MAX_LANES, Wave, lanes};
use crate::Grid;

/// Up to one lane in this many is quicker to copy cell by cell than to transpose.
const COPY_SHARE: usize = 4;

/// As many vectors as each has lanes. Narrower levels leave the rest unused.
type Square<S> = [<S as Simd>::u16s; MAX_LANES];

/// Interleaving the top half with the bottom half moves one bit of the row number into the column
/// number. Doing it once for each bit swaps the two.
#[inline(always)]
fn transpose<S: Simd>(mut square: Square<S>) -> Square<S> {
    let half = S::u16s::LEN / 2;
    macro_rules! interleave_if_more_lanes_than {
        ($($lanes:literal)*) => { $(if S::u16s::LEN > $lanes {
            let before = square;
            for i in 0..half {
                (square[2 * i], square[2 * i + 1]) = before[i].interleave(before[i + half]);
            }
        })* };
    }
    interleave_if_more_lanes_than!(1 2 4 8 16);
    square
}

/// Where each vector of bytes starts in a grid. The last overlaps the one before it.
#[inline(always)]
fn spans<S: Simd>() -> impl Iterator<Item = usize> {
    (0..81).step_by(S::u8s::LEN).map(|start| start.min(81 - S::u8s::LEN))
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
            for start in spans::<S>() {
                let bytes = |lane: usize| &grids[lane].0[start..][..S::u8s::LEN];
                let square =
                    transpose::<S>(per_lane!(
                        |lane| S::u8s::from_slice(simd, bytes(lane)).bitcast()
                    ));
                for (pair, slots) in
                    square.iter().zip(SLOTS[start..][..S::u8s::LEN].chunks_exact(2))
                {
                    let low: S::u16s = low.swizzle_dyn_within_blocks(pair.to_bytes()).bitcast();
                    let high: S::u16s = high.swizzle_dyn_within_blocks(pair.to_bytes()).bitcast();
                    let cells = self.cells.as_flattened_mut();
                    cells[slots[0]] = low & 0xff | high << 8;
                    cells[slots[1]] = low >> 8 | high & 0xff00;
                }
            }
        });
    }

    /// Writes each lane to its grid. Only solved lanes give one that means anything.
    #[inline(never)]
    pub(super) fn store_grids(&self, grids: &mut [Grid]) {
        at_level!(self.simd(), {
            let (cells, grids) = (self.cells.as_flattened(), &mut grids[..Self::LANES]);
            for start in spans::<S>() {
                let slots = &SLOTS[start..][..S::u8s::LEN];
                let square = transpose::<S>(per_lane!(|pair| {
                    let pair = pair % Self::LANES;
                    let bits = (cells[slots[2 * pair]] & 0xff | cells[slots[2 * pair + 1]] << 8)
                        .to_bytes();
                    // A byte has no room for the bit of a 9, but 0 - 1 has eight ones all the same.
                    ((bits - 1).count_ones() + 1).bitcast()
                }));
                for (grid, digits) in grids.iter_mut().zip(&square) {
                    digits.to_bytes().store_slice(&mut grid.0[start..][..S::u8s::LEN]);
                }
            }
        });
    }

    /// Copies at least the `wanted` lanes to their nodes, in whichever way is quicker.
    #[inline(never)]
    pub(super) fn store_nodes(&self, wanted: u32, nodes: &mut [Node; MAX_LANES]) {
        if (wanted.count_ones() as usize) < Self::LANES / COPY_SHARE {
            return lanes(wanted).for_each(|lane| self.copy(lane, &mut nodes[lane]));
        }
        at_level!(self.simd(), {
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

//! The nine boxes of a grid in vector registers, in either of two arrangements.
//!
//! The rules and the choice of a guess work on one box at a time, and see the rest of the grid only
//! through the *mini-lines* (three cells of one row or column in one box) of its four neighbours.
//! So they are written once, and run on both arrangements:
//!
//! ```text
//! Wide: 81 vectors, a lane per node.        Narrow: 9 vectors, a lane per box.
//!
//!               node 0  node 1  node 2 …               0 1 2 ·  3 4 5 ·  6 7 8 ·  · · · ·
//! box 0 place 0 [ 1789 | 4     | 25    …]    place 0 [ … the first cell of every box …    ]
//! box 0 place 1 [ 3    | 1269  | 58    …]    place 1 [ … the second …                     ]
//!   ⋮                                          ⋮
//! A neighbour is another vector.            A neighbour is a shuffle of the same vector.
//! ```
//!
//! The narrow arrangement's spare lanes (`·`) repeat a real box, so they need no masking.

use core::marker::PhantomData;

use fearless_simd::prelude::*;

use crate::search::lines::Lines;
use crate::search::unroll::{nine, optimised_once, three};

/// A vector with a set of digits in each lane.
pub(in crate::search) trait Vector<S: Simd>: SimdInt<S, Element = u16> {}

impl<S: Simd, V: SimdInt<S, Element = u16>> Vector<S> for V {}

/// The candidates of `N` vectors' worth of boxes: 9 when wide, 1 when narrow.
pub(super) struct Boxes<S, V, const N: usize> {
    /// `cells[place][box]`, so that flattening it gives the slots of a node.
    pub(super) cells: [[V; N]; 9],
    /// Each box's candidates, gathered by mini-line. They may lag behind `cells`, which only ever
    /// shrink, so what follows from them is always true.
    pub(super) lines: [Lines<V>; N],
    /// The digits that had several places in each box when it was last revised.
    pub(super) spread: [V; N],
    level: PhantomData<S>,
}

/// Where a box is: its own band and stack, then the other two of each, wrapping round.
#[derive(Clone, Copy)]
pub(super) struct At {
    bands: [usize; 3],
    stacks: [usize; 3],
}

impl At {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        3 * self.bands[0] + self.stacks[0]
    }

    #[inline(always)]
    pub(super) fn band(self) -> usize {
        self.bands[0]
    }

    #[inline(always)]
    pub(super) fn starts_diagonal(self) -> bool {
        self.bands[0] == 0
    }
}

/// Visits `N` boxes a diagonal at a time. Boxes on a diagonal share no line, so the processor can
/// overlap them. The loop is unrolled just enough to make finding a neighbour free.
#[inline(always)]
pub(super) fn each_box<const N: usize>(mut visit: impl FnMut(At)) {
    if const { N == 1 } {
        return visit(At { bands: [0, 1, 2], stacks: [0, 1, 2] });
    }
    for diagonal in 0..3 {
        let stacks = three!(|band| (band + diagonal) % 3);
        let _: [(); 3] = three!(|band| {
            let bands = three!(|step| (band + step) % 3);
            visit(At { bands, stacks: three!(|step| stacks[bands[step]]) });
        });
    }
}

/// The digits that each mini-line may hold.
#[inline(always)]
pub(super) fn unions<S: Simd, V: Vector<S>>(x: &[V; 9]) -> Lines<V> {
    optimised_once!(
        x[0],
        Lines {
            rows: three!(|i| x[3 * i] | x[3 * i + 1] | x[3 * i + 2]),
            columns: three!(|i| x[i] | x[i + 3] | x[i + 6]),
        }
    )
}

/// The sum over each mini-line.
#[inline(always)]
pub(super) fn sums<S: Simd, V: Vector<S>>(x: &[V; 9]) -> Lines<V> {
    optimised_once!(
        x[0],
        Lines {
            rows: three!(|i| x[3 * i] + x[3 * i + 1] + x[3 * i + 2]),
            columns: three!(|i| x[i] + x[i + 3] + x[i + 6]),
        }
    )
}

/// The box in each lane of the narrow arrangement.
const BOX_IN_LANE: [u16; 16] = [0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 6, 7, 8, 8];

/// The first lane that holds box `b`.
pub(super) const fn lane_of_box(b: usize) -> usize {
    b / 3 * 4 + b % 3
}

/// In the narrow arrangement, gives each box the value of the box `STEP` to its right. A lane finds
/// that within its own group of four.
#[inline(always)]
fn from_right<S: Simd, V: Vector<S>, const STEP: usize>(x: V) -> V {
    let source = |lane: usize| lane / 4 * 4 + (usize::from(BOX_IN_LANE[lane]) + STEP) % 3;
    optimised_once!(x, V::from_fn(x.token(), |lane| x.as_slice()[source(lane)]))
}

/// The same for the box `STEP` below, which is at the same place of another group.
#[inline(always)]
fn from_below<S: Simd, V: Vector<S>, const STEP: usize>(x: V) -> V {
    let source = |lane: usize| (usize::from(BOX_IN_LANE[lane]) / 3 + STEP) % 3 * 4 + lane % 4;
    optimised_once!(x, V::from_fn(x.token(), |lane| x.as_slice()[source(lane)]))
}

/// The number of digits in each set. Some levels have no instruction for it, and take many.
#[inline(always)]
pub(super) fn sizes<S: Simd, V: Vector<S>>(x: V) -> V {
    optimised_once!(x, x.count_ones())
}

/// Shuffles count in bytes, and a lane has two.
#[inline(always)]
pub(super) fn byte_indices<S: Simd, V: Vector<S>>(lanes: V) -> V::Bytes {
    (lanes * 0x0202 + 0x0100).to_bytes()
}

impl<S: Simd, V: Vector<S>, const N: usize> Boxes<S, V, N> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = V::splat(simd, 0);
        Self {
            cells: [[zero; N]; 9],
            lines: [Lines::all(zero); N],
            spread: [!zero; N],
            level: PhantomData,
        }
    }

    #[inline(always)]
    pub(super) fn splat(&self, value: u16) -> V {
        V::splat(self.simd(), value)
    }

    #[inline(always)]
    pub(super) fn simd(&self) -> S {
        self.cells[0][0].token()
    }

    /// The nine cells of box `b`.
    #[inline(always)]
    pub(super) fn get(&self, b: usize) -> [V; 9] {
        nine!(|place| self.cells[place][b])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, b: usize, x: [V; 9]) {
        for (place, cell) in self.cells.iter_mut().zip(x) {
            place[b] = cell;
        }
        self.lines[b] = unions(&x);
    }

    /// The mini-rows of the two boxes to the right of a box, and the mini-columns of the two below
    /// it, wrapping round. That is all that it shares a line with.
    #[inline(always)]
    pub(super) fn neighbours(lines: &[Lines<V>; N], at: At) -> [Lines<V>; 2] {
        [Self::neighbour::<1>(lines, at), Self::neighbour::<2>(lines, at)]
    }

    #[inline(always)]
    fn neighbour<const STEP: usize>(lines: &[Lines<V>; N], at: At) -> Lines<V> {
        if const { N > 1 } {
            Lines {
                rows: lines[3 * at.bands[0] + at.stacks[STEP]].rows,
                columns: lines[3 * at.bands[STEP] + at.stacks[0]].columns,
            }
        } else {
            Lines {
                rows: three!(|i| from_right::<S, V, STEP>(lines[0].rows[i])),
                columns: three!(|i| from_below::<S, V, STEP>(lines[0].columns[i])),
            }
        }
    }

    /// The number of box `b`, in each lane.
    #[inline(always)]
    pub(super) fn number(&self, b: usize) -> V {
        if const { N > 1 } {
            self.splat(b as u16)
        } else {
            V::from_slice(self.simd(), &BOX_IN_LANE[..V::LEN])
        }
    }
}

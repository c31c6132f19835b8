//! One node of the search tree, as it is stored between waves.

use super::unroll::per_cell;
use crate::{DigitSet, Grid};

/// The candidates of a blank cell: bit `d - 1` stands for digit `d`.
pub(super) const ALL: u16 = 0x1ff;

/// Where each cell of the grid, in reading order, sits in a [`Node`].
///
/// A slot is `9 * place + box`, where `place` numbers the cells of a box in reading order. So the
/// same place of all nine boxes is contiguous, which is what a narrow search loads as one vector.
pub(super) const SLOTS: [usize; 81] = {
    let mut slots = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        slots[cell] = 9 * (row % 3 * 3 + column % 3) + row / 3 * 3 + column / 3;
        cell += 1;
    }
    slots
};

/// Each cell's candidates, by slot, padded to a whole number of the widest vectors.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Node(pub(super) [u16; 96]);

impl Node {
    pub(super) const EMPTY: Self = Self([0; 96]);

    pub(crate) fn from_grid(grid: &Grid) -> Self {
        const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        Self::from_cells(|cell| CANDIDATES[usize::from(grid.0[cell] & 15)])
    }

    /// `candidates` are those of a classic puzzle.
    pub(crate) fn from_candidates(candidates: &[DigitSet]) -> Self {
        Self::from_cells(|cell| candidates[cell].bits() as u16)
    }

    #[inline(always)]
    fn from_cells(candidates: impl Fn(usize) -> u16) -> Self {
        let mut node = Self::EMPTY;
        per_cell!(|row| per_cell!(
            |column| node.0[SLOTS[9 * row + column]] = candidates(9 * row + column)
        ));
        node
    }
}

/// The grid with the digit that `digit` gives for each slot.
#[inline(always)]
pub(super) fn grid_from_slots(digit: impl Fn(usize) -> u8) -> Grid {
    let mut grid = Grid::EMPTY;
    per_cell!(|row| per_cell!(|column| grid.0[9 * row + column] = digit(SLOTS[9 * row + column])));
    grid
}

/// The two sides of a guess: a cell's lowest candidate assigned, and that candidate eliminated.
#[inline(always)]
pub(super) fn split(candidates: u16) -> (u16, u16) {
    let rest = candidates & candidates.wrapping_sub(1);
    (candidates ^ rest, rest)
}

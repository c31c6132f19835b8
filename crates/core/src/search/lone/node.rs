//! One node of the search tree, as it is stored between waves.

use core::array;

use crate::search::job::{Puzzles, forbidden_cell};
use crate::search::unroll::nine;
use crate::{DigitSet, Grid, Puzzle};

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
pub(in crate::search) struct Node(pub(super) [u16; 96]);

impl Node {
    pub(super) const EMPTY: Self = Self([0; 96]);

    /// The root of one puzzle's tree.
    pub(in crate::search) fn root(puzzles: Puzzles<'_>, index: usize) -> Self {
        match puzzles {
            Puzzles::Grids(grids) => Self::from_grid(&grids[index]),
            Puzzles::Pencilmarks(puzzles) => {
                let mut node = Self::EMPTY;
                for (slot, set) in SLOTS.into_iter().zip(puzzles[index].candidates()) {
                    node.0[slot] = set.bits() as u16;
                }
                node
            }
            Puzzles::Alternatives(tests) => {
                let (grid, cell) = &tests[index];
                let mut node = Self::from_grid(grid);
                node.0[SLOTS[forbidden_cell(*cell)]] ^= ALL;
                node
            }
        }
    }

    fn from_grid(grid: &Grid) -> Self {
        const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut node = Self::EMPTY;
        // Unrolled, so that every slot is a constant. A loop costs an easy puzzle a tenth of its time.
        nine!(|row| nine!(|column| {
            let cell = 9 * row + column;
            node.0[SLOTS[cell]] = CANDIDATES[usize::from(grid.0[cell] & 15)];
        }));
        node
    }

    /// The node that has every candidate of any of these, and so all their solutions.
    pub(in crate::search) fn union(nodes: &[Self]) -> Self {
        let either = |a: Self, b: &Self| Self(array::from_fn(|slot| a.0[slot] | b.0[slot]));
        nodes.iter().fold(Self::EMPTY, either)
    }

    /// Whether each digit of `solution` is a candidate here.
    pub(in crate::search) fn allows(&self, solution: &Grid) -> bool {
        let solution = Self::from_grid(solution);
        SLOTS.into_iter().all(|slot| self.0[slot] & solution.0[slot] != 0)
    }

    pub(in crate::search) fn to_puzzle(self) -> Puzzle {
        let mut puzzle = Puzzle::from(Grid::EMPTY);
        for (set, slot) in puzzle.candidates.iter_mut().zip(SLOTS) {
            *set = DigitSet::from_bits(self.0[slot].into());
        }
        puzzle
    }
}

/// The grid with the digit that `digit` gives for each slot.
#[inline(always)]
pub(super) fn grid_from_slots(digit: impl Fn(usize) -> u8) -> Grid {
    let mut grid = Grid::EMPTY;
    nine!(|row| nine!(|column| grid.0[9 * row + column] = digit(SLOTS[9 * row + column])));
    grid
}

/// The two sides of a guess: a cell's lowest candidate assigned, and that candidate eliminated.
#[inline(always)]
pub(super) fn split(candidates: u16) -> (u16, u16) {
    let rest = candidates & candidates.wrapping_sub(1);
    (candidates ^ rest, rest)
}

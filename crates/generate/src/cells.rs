//! Sets of cells in a classic grid.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use ninefold_core::Grid;

/// A set of cells, each numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells(u128);

/// For each cell: the cell alone, and its peers.
static NEIGHBOURS: [[Cells; 2]; 81] = {
    const ROW: u128 = 0o777;
    const COLUMN: u128 = Cells::ALL.0 / ROW;
    const BOX: u128 = 0o007_007_007;
    let mut table = [[Cells::NONE; 2]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column, alone) = (cell / 9, cell % 9, 1 << cell);
        let units = ROW << (9 * row) | COLUMN << column | BOX << (row / 3 * 27 + column / 3 * 3);
        table[cell] = [Cells(alone), Cells(units ^ alone)];
        cell += 1;
    }
    table
};

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << 81) - 1);

    pub(crate) fn only(cell: usize) -> Self {
        NEIGHBOURS[cell][0]
    }

    /// The 20 cells that share a unit with `cell`.
    pub(crate) fn peers(cell: usize) -> Self {
        NEIGHBOURS[cell][1]
    }

    pub(crate) fn clues(grid: &Grid) -> Self {
        (0..81).filter(|&cell| grid.digits()[cell] != 0).collect()
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self.0 &= self.0.wrapping_sub(1);
            cell
        })
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::only(cell))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Cells {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

/// The grid with these digits, which this crate keeps from 0 to 9.
pub(crate) fn grid(digits: [u8; 81]) -> Grid {
    Grid::from_digits(digits).expect("digits come from grids or from sets of nine")
}

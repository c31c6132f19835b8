//! A set of cells of the classic grid, as 81 bits.

use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

/// A set of cells of a 9×9 grid. A cell is given by its [index](crate::Cell::index), 0 to 80, and
/// any greater index stands for no cell.
///
/// ```
/// use ninefold_core::CellSet;
///
/// let seen_by_both = CellSet::peers(0) & CellSet::peers(80);
/// assert_eq!(seen_by_both.iter().collect::<Vec<_>>(), [8, 72]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

/// For each cell, the cell alone and its peers. A look-up is quicker than a 128-bit shift.
static ALONE_AND_PEERS: [[CellSet; 82]; 2] = {
    const ROW: u128 = 0o777;
    const COLUMN: u128 = CellSet::ALL.0 / ROW;
    const BOX: u128 = 0o007_007_007;
    let mut table = [[CellSet::EMPTY; 82]; 2];
    let mut cell = 0;
    while cell < 81 {
        let (row, column, alone) = (cell / 9, cell % 9, 1 << cell);
        let units = ROW << (9 * row) | COLUMN << column | BOX << (row / 3 * 27 + column / 3 * 3);
        table[0][cell] = CellSet(alone);
        table[1][cell] = CellSet(units ^ alone);
        cell += 1;
    }
    table
};

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self(0);

    /// All 81 cells.
    pub const ALL: Self = Self((1 << 81) - 1);

    /// The set of one cell.
    #[inline]
    pub fn only(cell: usize) -> Self {
        ALONE_AND_PEERS[0][cell.min(81)]
    }

    /// The 20 other cells that share a row, column or box with `cell`.
    #[inline]
    pub fn peers(cell: usize) -> Self {
        ALONE_AND_PEERS[1][cell.min(81)]
    }

    /// The set that has cell *i* if bit *i* is set. Bits above 80 are ignored.
    #[inline]
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The bits, as [`CellSet::from_bits`] takes them.
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two cells or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(self, cell: usize) -> bool {
        self.intersects(Self::only(cell))
    }

    /// Whether the sets have a cell in common.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first cell in reading order.
    #[inline]
    pub const fn first(self) -> Option<usize> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as usize) }
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<usize> {
        if self.has_several() { None } else { self.first() }
    }

    /// The cells of the set that come before `cell`.
    #[inline]
    pub fn below(self, cell: usize) -> Self {
        Self(self.0 & Self::only(cell).0.wrapping_sub(1))
    }

    /// The cells, in reading order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::only(cell))
    }
}

impl Not for CellSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

macro_rules! operator {
    ($op:ident::$f:ident, $assign:ident::$g:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for CellSet {
            type Output = Self;

            #[inline]
            fn $f(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for CellSet {
            #[inline]
            fn $g(&mut self, other: Self) {
                *self = self.$f(other);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::CellSet;

    #[test]
    fn peers_share_a_row_column_or_box() {
        for cell in 0..81 {
            let homes = |it: usize| [it / 9, it % 9, it / 27 * 3 + it % 9 / 3];
            let shares =
                |&other: &usize| homes(cell).iter().zip(homes(other)).any(|(&a, b)| a == b);
            let expected: CellSet = (0..81).filter(|&other| other != cell).filter(shares).collect();
            assert_eq!((CellSet::peers(cell), expected.len()), (expected, 20));
        }
    }

    #[test]
    fn an_index_outside_the_grid_stands_for_no_cell() {
        for index in [81, 128, usize::MAX] {
            assert_eq!(CellSet::only(index) | CellSet::peers(index), CellSet::EMPTY);
            assert_eq!(CellSet::ALL.below(index), CellSet::ALL);
        }
        assert_eq!(CellSet::from_bits(u128::MAX), !CellSet::EMPTY);
    }
}

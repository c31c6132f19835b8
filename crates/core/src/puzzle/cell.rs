//! A position in a grid.

/// One square of a grid, numbered row by row from 0.
///
/// A cell does not know its grid's size. [`Layout::cell`](crate::Layout::cell) and
/// [`Layout::position`](crate::Layout::position) convert from and to a row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The cell with this index.
    #[inline]
    pub const fn new(index: u16) -> Self {
        Self(index)
    }

    /// The number of cells before this one, in reading order.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

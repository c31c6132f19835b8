//! A position in a grid.

use core::fmt;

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

    /// The cell's name in a grid of `size` rows and columns, such as `r4c7` for row 4, column 7.
    ///
    /// ```
    /// assert_eq!(ninefold_core::Cell::new(33).name(9).to_string(), "r4c7");
    /// ```
    pub fn name(self, size: usize) -> impl fmt::Display {
        let size = size.max(1);
        fmt::from_fn(move |f| write!(f, "r{}c{}", self.index() / size + 1, self.index() % size + 1))
    }
}

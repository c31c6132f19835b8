//! Reading and changing the cells of a grid, each numbered from 0 in reading order.

use ninefold_core::{CellSet, Grid};

/// The cells that are not blank.
pub(crate) fn clues(grid: &Grid) -> CellSet {
    (0..81).filter(|&cell| grid.digits()[cell] != 0).collect()
}

/// The grid with these digits, which this crate keeps from 0 to 9.
pub(crate) fn grid(digits: [u8; 81]) -> Grid {
    Grid::from_digits(digits).expect("digits come from grids or from sets of nine")
}

/// The puzzle with `digit` in `cell`, or with 0 a blank there.
pub(crate) fn with_clue(puzzle: &Grid, cell: usize, digit: u8) -> Grid {
    let mut digits = *puzzle.digits();
    digits[cell] = digit;
    grid(digits)
}

/// The cells that share a side with `cell`, in a grid of this size.
pub(crate) fn adjacent(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let before = [(row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
    let around = before.into_iter().chain([(row, column + 1), (row + 1, column)]);
    around.filter(move |&(r, c)| r < size && c < size).map(move |(r, c)| r * size + c)
}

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
    let up = row.wrapping_sub(1);
    let around =
        [(up, column), (row, column.wrapping_sub(1)), (row, column + 1), (row + 1, column)];
    let mut side = 0;
    std::iter::from_fn(move || {
        while let Some(&(row, column)) = around.get(side) {
            side += 1;
            if row < size && column < size {
                return Some(row * size + column);
            }
        }
        None
    })
}

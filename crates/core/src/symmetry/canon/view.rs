//! A grid or its transpose, as rows to choose from.

use core::array;

use crate::Grid;
use crate::puzzle::bits::bits;

/// A row, cut where the boxes meet.
pub(super) type Row = [[u8; 3]; 3];

/// The rows of a grid, or its columns.
pub(super) struct View {
    pub(super) rows: [Row; 9],
    /// For each row, the rows to place before it. Equal rows of a band, and equal bands, write the
    /// same text in any order, so only one order is tried.
    waits_for: [u16; 9],
}

impl View {
    pub(super) fn new(grid: &Grid, transposed: bool) -> Self {
        let (down, across) = if transposed { (1, 9) } else { (9, 1) };
        let mut rows = [Row::default(); 9];
        for (row, cells) in rows.iter_mut().enumerate() {
            for (column, cell) in cells.as_flattened_mut().iter_mut().enumerate() {
                *cell = grid.0[row * down + column * across];
            }
        }
        let (bands, _) = rows.as_chunks::<3>();
        let twin_bands = earlier_twins(bands).map(|twin| twin.map_or(0, |band| 7 << (3 * band)));
        let twin_rows: [_; 3] = array::from_fn(|band| earlier_twins(&bands[band]));
        let waits_for = array::from_fn(|row| {
            let (band, twin) = (row / 3, twin_rows[row / 3][row % 3]);
            twin_bands[band] | twin.map_or(0, |twin| 1 << (3 * band + twin))
        });
        Self { rows, waits_for }
    }

    /// The rows that can follow the set `placed`: the rest of a begun band, or else any new row.
    pub(super) fn rows_after(&self, placed: u16) -> impl Iterator<Item = usize> {
        let begun = [0o7, 0o70, 0o700].into_iter().find(|&band| {
            let placed = placed & band;
            placed != 0 && placed != band
        });
        bits((begun.unwrap_or(0o777) & !placed).into())
            .filter(move |&row| self.waits_for[row] & !placed == 0)
    }
}

/// For each of three items, the nearest one before it that is equal to it.
fn earlier_twins<T: PartialEq>(items: &[T]) -> [Option<usize>; 3] {
    array::from_fn(|item| (0..item).rfind(|&earlier| items[earlier] == items[item]))
}

//! The rearrangements of a grid that keep its rules.

#[cfg(feature = "analysis")]
mod automorphisms;
mod canon;
mod fold;
mod random;
#[cfg(feature = "shuffle")]
mod rules;
#[cfg(feature = "shuffle")]
mod shuffle;
#[cfg(test)]
mod tests;

use core::array;

pub use self::fold::Fold;
use crate::Grid;

/// An order of the nine rows or columns that keeps each band or stack together.
type Lines = [u8; 9];

/// A way to turn a [`Grid`] into an equivalent one, with as many solutions and the same logic.
///
/// It may transpose, reorder the bands and the rows in each, reorder the stacks and the columns in
/// each, and rename the digits: 3,359,232 arrangements of the cells times 9! namings.
///
/// ```
/// use ninefold_core::{Grid, Transform};
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let transform = Transform::random(42, 0);
/// let shuffled = transform.apply(&puzzle);
///
/// assert_ne!(shuffled, puzzle);
/// assert_eq!(transform.inverse().apply(&shuffled), puzzle);
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Transform {
    /// For each cell of the result, the cell it is read from.
    sources: [u8; 81],
    /// What each value becomes. A blank stays blank.
    names: [u8; 10],
}

impl Transform {
    /// Transposes if asked to, then puts row `rows[i]` and column `columns[i]` in place `i`.
    fn new(transposed: bool, rows: &Lines, columns: &Lines, names: [u8; 10]) -> Self {
        let (down, across) = if transposed { (1, 9) } else { (9, 1) };
        let mut sources = [0; 81];
        for (line, row) in sources.chunks_exact_mut(9).zip(rows) {
            line.copy_from_slice(&columns.map(|column| row * down + column * across));
        }
        Self { sources, names }
    }

    /// The transformed grid. A puzzle's solution becomes the transformed puzzle's solution.
    #[must_use]
    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid(compose(&compose(&self.sources, &grid.0), &self.names))
    }

    /// The transform that undoes this one.
    pub fn inverse(&self) -> Self {
        Self { sources: invert(&self.sources), names: invert(&self.names) }
    }

    /// The transform that does this one and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        Self {
            sources: compose(&next.sources, &self.sources),
            names: compose(&self.names, &next.names),
        }
    }
}

/// The transform that changes nothing.
impl Default for Transform {
    fn default() -> Self {
        Self { sources: ascending(), names: ascending() }
    }
}

fn ascending<const N: usize>() -> [u8; N] {
    array::from_fn(|index| index as u8)
}

/// Looks each of `indices` up in `table`.
fn compose<const N: usize>(indices: &[u8; N], table: &[u8]) -> [u8; N] {
    array::from_fn(|index| table[usize::from(indices[index])])
}

fn invert<const N: usize>(permutation: &[u8; N]) -> [u8; N] {
    let mut inverse = [0; N];
    for (index, &image) in permutation.iter().enumerate() {
        inverse[usize::from(image)] = index as u8;
    }
    inverse
}

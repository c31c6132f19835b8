//! A small, exact key for a puzzle and all that are equivalent to it.

use std::array;

use ninefold_core::Grid;

/// A class of equivalent puzzles: their [minlex form](Grid::canon), packed into 36 bytes.
///
/// It is the form itself and not a hash, so different classes are never equal. A `BTreeSet` of
/// them takes under 90 bytes each, and about 60 as a rule.
///
/// ```
/// use ninefold_core::{Grid, Transform};
/// use ninefold_generate::Class;
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// assert_eq!(Class::of(&puzzle), Class::of(&Transform::random(42, 0).apply(&puzzle)));
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Class([u32; 9]);

impl Class {
    /// The class that `puzzle` belongs to.
    pub fn of(puzzle: &Grid) -> Self {
        let (form, _) = puzzle.canon();
        let (rows, _) = form.digits().as_chunks::<9>();
        let number = |row: &[u8; 9]| row.iter().fold(0, |sum, &digit| 10 * sum + u32::from(digit));
        // The last rows differ most, so with those first a comparison ends soonest.
        Self(array::from_fn(|row| number(&rows[8 - row])))
    }
}

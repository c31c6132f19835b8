//! The groups of candidates that chains and trials both reason about.

use crate::geometry::{Unit, units_of};

/// Candidates of which exactly one is true: those of a cell, or of a digit in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group(u16);

impl Group {
    pub(crate) const COUNT: usize = 81 + 27 * 9;

    /// The groups of a candidate: its cell, then its digit in its box, row and column.
    pub(crate) fn around(cell: usize, digit: usize) -> [Self; 4] {
        let [a, b, c] = units_of(cell);
        let in_unit = |unit: Unit| Self::new(81 + unit.index() * 9 + digit);
        [Self::new(cell), in_unit(a), in_unit(b), in_unit(c)]
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// Where the group comes among those [around](Self::around) one of its members.
    pub(crate) const fn kind(self) -> usize {
        [0, 1, 3, 2][self.index() / 81]
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The unit, unless the group is a cell.
    pub(crate) fn unit(self) -> Option<Unit> {
        Some(Unit::new(self.index().checked_sub(81)? / 9))
    }
}

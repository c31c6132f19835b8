//! What chains are made of: nodes, the groups that link them, and the kinds of link.

use crate::geometry::{Unit, units_of};

/// A candidate's number. They run in reading order, then by digit.
pub(crate) type Id = u16;

/// The statement that a candidate is on, or that it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node(u16);

impl Node {
    pub(super) const fn on(id: Id) -> Self {
        Self(2 * id)
    }

    pub(super) const fn off(id: Id) -> Self {
        Self(2 * id + 1)
    }

    pub(super) const fn id(self) -> Id {
        self.0 / 2
    }

    pub(super) const fn is_on(self) -> bool {
        self.0 & 1 == 0
    }

    pub(super) const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The strong links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kinds {
    /// Those of a digit in a unit. The weak links keep to that digit too.
    Units,
    /// Those within a cell.
    Cells,
    Both,
}

/// Candidates of which exactly one is true: those of a cell, or of a digit in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group(u16);

impl Group {
    pub(super) const COUNT: usize = 81 + 27 * 9;

    /// The groups of a candidate: its cell, then its digit in its box, row and column.
    pub(super) fn around(cell: usize, digit: usize) -> [Self; 4] {
        let [a, b, c] = units_of(cell).map(|unit| 81 + unit.index() * 9 + digit);
        [cell, a, b, c].map(|index| Self(index as u16))
    }

    pub(super) const fn of_cell(cell: usize) -> Self {
        Self(cell as u16)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The unit, unless the group is a cell.
    pub(super) fn unit(self) -> Option<Unit> {
        Some(Unit::new(self.index().checked_sub(81)? / 9))
    }
}

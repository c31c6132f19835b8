//! Units: the groups of cells that must hold every digit once.

use alloc::boxed::Box;
use core::fmt;

use crate::Cell;

/// A group of cells that holds every digit exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub(super) name: UnitName,
    pub(super) cells: Box<[Cell]>,
}

impl Unit {
    /// Which unit this is.
    pub fn name(&self) -> UnitName {
        self.name
    }

    /// The unit's cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// What people call a unit. Indices count from 0 and are displayed from 1: `Row(2)` is `row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum UnitName {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A box, in reading order.
    Box(u8),
    /// A jigsaw's region, in the order of the labels in its map.
    Region(u8),
    /// The diagonal from the top left (0) or from the top right (1).
    Diagonal(u8),
    /// A windoku's window, in reading order.
    Window(u8),
    /// One of the caller's own units, in the order given.
    Custom(u8),
}

impl fmt::Display for UnitName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, index) = match *self {
            Self::Row(index) => ("row", index),
            Self::Column(index) => ("column", index),
            Self::Box(index) => ("box", index),
            Self::Region(index) => ("region", index),
            Self::Diagonal(index) => ("diagonal", index),
            Self::Window(index) => ("window", index),
            Self::Custom(index) => ("unit", index),
        };
        write!(f, "{kind} {}", u32::from(index) + 1)
    }
}

//! Why a layout could not be built.

use crate::{Cell, UnitName};

/// Why a [`Layout`](crate::Layout) could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// A size below 4 or above 25.
    #[error("a grid's size must be from 4 to 25, not {size}")]
    Size {
        /// The size asked for.
        size: usize,
    },
    /// A prime size, which boxes cannot divide.
    #[error("a {size}×{size} grid cannot be divided into boxes")]
    NoBoxes {
        /// The size asked for.
        size: usize,
    },
    /// Boxes that are too thin or too large.
    #[error("a box must be at least 2×2 and have at most 25 cells, not {height}×{width}")]
    BoxShape {
        /// The rows in a box.
        height: usize,
        /// The columns in a box.
        width: usize,
    },
    /// Windows on a grid whose size is not a square number.
    #[error("windoku needs a size of 4, 9, 16 or 25, not {size}")]
    NoWindows {
        /// The layout's size.
        size: usize,
    },
    /// A region map whose length is that of no grid.
    #[error("a region map of {found} cells fits no grid from 4×4 to 25×25")]
    MapLength {
        /// The number of cells in the map.
        found: usize,
    },
    /// A jigsaw's region with too few or too many cells.
    #[error("the region of {} has {found} {}, not {size}", cell.name(*size), cells(*found))]
    RegionSize {
        /// The region's first cell.
        cell: Cell,
        /// The number of cells in the region.
        found: usize,
        /// The layout's size.
        size: usize,
    },
    /// A unit with too few or too many cells.
    #[error("{unit} has {found} {}, not {size}", cells(*found))]
    UnitSize {
        /// The unit.
        unit: UnitName,
        /// The number of cells in it.
        found: usize,
        /// The layout's size.
        size: usize,
    },
    /// A unit with a cell that the grid does not have.
    #[error("{unit} has cell {}, which is outside a {size}×{size} grid", cell.index())]
    CellOutOfRange {
        /// The unit.
        unit: UnitName,
        /// The cell.
        cell: Cell,
        /// The layout's size.
        size: usize,
    },
    /// A unit that lists a cell more than once.
    #[error("{unit} has cell {} twice", cell.index())]
    RepeatedCell {
        /// The unit.
        unit: UnitName,
        /// The cell.
        cell: Cell,
    },
    /// More than 256 units of the caller's own.
    #[error("a layout can have at most 256 custom units")]
    TooManyUnits,
}

fn cells(count: usize) -> &'static str {
    if count == 1 { "cell" } else { "cells" }
}

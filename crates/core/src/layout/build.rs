//! The ways to make a layout: boxes, jigsaws, the variants' extra units, and a caller's own.

use alloc::{boxed::Box, vec::Vec};
use core::ops::RangeInclusive;

use once_cell::race::OnceBox;

use super::{Layout, LayoutError, Unit, UnitName};
use crate::{Cell, Digit};

const MAX_SIZE: usize = Digit::MAX as usize;
const SIZES: RangeInclusive<usize> = 4..=MAX_SIZE;

impl Layout {
    /// The classic 9×9 grid with 3×3 boxes.
    pub fn classic() -> Self {
        Self::shared(3, 3)
    }

    /// The usual layout of this size. Its boxes are as nearly square as they can be, and otherwise
    /// wider than tall: 2×3 for size 6, and 3×4 for size 12.
    ///
    /// # Errors
    ///
    /// If the size is not from 4 to 25, or is prime.
    pub fn standard(size: usize) -> Result<Self, LayoutError> {
        let height = standard_height(checked(size)?).ok_or(LayoutError::NoBoxes { size })?;
        Ok(Self::shared(height, size / height))
    }

    /// The layout whose boxes have `height` rows and `width` columns.
    ///
    /// # Errors
    ///
    /// If either is less than 2, or a box would have more than 25 cells.
    pub fn boxed(height: usize, width: usize) -> Result<Self, LayoutError> {
        let size = height.saturating_mul(width);
        if height < 2 || width < 2 || size > MAX_SIZE {
            return Err(LayoutError::BoxShape { height, width });
        }
        let build = if standard_height(size) == Some(height) { Self::shared } else { Self::tiled };
        Ok(build(height, width))
    }

    /// Rows and columns alone: a Latin square.
    ///
    /// # Errors
    ///
    /// If the size is not from 4 to 25.
    pub fn latin(size: usize) -> Result<Self, LayoutError> {
        Ok(Self::new(checked(size)?, None, lines(size)))
    }

    /// Rows, columns, and irregular regions in place of boxes.
    ///
    /// `map` gives each cell a label, in reading order, and the cells that share a label are a
    /// region. Any bytes will do as labels. A region need not be connected.
    ///
    /// ```
    /// let layout = ninefold_core::Layout::jigsaw(b"AAABCABBCCDBCDDD")?;
    /// assert_eq!(layout.size(), 4);
    /// # Ok::<(), ninefold_core::LayoutError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the map's length is that of no grid, or a region has too few or too many cells.
    pub fn jigsaw(map: &[u8]) -> Result<Self, LayoutError> {
        let size = map.len().isqrt();
        if size * size != map.len() || !SIZES.contains(&size) {
            return Err(LayoutError::MapLength { found: map.len() });
        }
        let mut labelled: Vec<(u8, Cell)> =
            map.iter().copied().zip((0..size * size).map(cell)).collect();
        labelled.sort_unstable();
        let mut units = lines(size);
        for (index, region) in labelled.chunk_by(|a, b| a.0 == b.0).enumerate() {
            if region.len() != size {
                return Err(LayoutError::RegionSize {
                    cell: region[0].1,
                    found: region.len(),
                    size,
                });
            }
            let cells = region.iter().map(|&(_, cell)| cell).collect();
            units.push(Unit { name: UnitName::Region(index as u8), cells });
        }
        Ok(Self::new(size, None, units))
    }

    /// A layout with these units and no others, not even rows and columns.
    ///
    /// # Errors
    ///
    /// If the size is not from 4 to 25, or as for [`with_units`](Self::with_units).
    pub fn from_units<U: IntoIterator<Item = Cell>>(
        size: usize,
        units: impl IntoIterator<Item = U>,
    ) -> Result<Self, LayoutError> {
        Self::new(checked(size)?, None, Vec::new()).with_units(units)
    }

    /// This layout with both long diagonals as units.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        let size = self.size();
        let falling = unit(UnitName::Diagonal(0), size, |i| (i, i));
        let rising = unit(UnitName::Diagonal(1), size, |i| (i, size - 1 - i));
        self.with([falling, rising])
    }

    /// This layout with windoku's windows as units: squares that lie one cell apart, and one cell
    /// in from the edge. A 9×9 grid has four.
    ///
    /// # Errors
    ///
    /// If the size is not a square number.
    pub fn with_windows(&self) -> Result<Self, LayoutError> {
        let (size, side) = (self.size(), self.size().isqrt());
        if side * side != size {
            return Err(LayoutError::NoWindows { size });
        }
        let across = side - 1;
        Ok(self.with((0..across * across).map(|index| {
            let [top, left] = [index / across, index % across].map(|n| 1 + n * (side + 1));
            unit(UnitName::Window(index as u8), size, |i| (top + i / side, left + i % side))
        })))
    }

    /// This layout with more units.
    ///
    /// ```
    /// use ninefold_core::{Cell, Layout};
    ///
    /// let box_centres = [10, 13, 16, 37, 40, 43, 64, 67, 70].map(Cell::new);
    /// let centre_dot = Layout::classic().with_units([box_centres])?;
    /// assert_eq!(centre_dot.units_of(Cell::new(40)).count(), 4);
    /// # Ok::<(), ninefold_core::LayoutError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a unit does not have exactly one cell for each digit, all different and in the grid, or
    /// if the layout would have more than 256 custom units.
    pub fn with_units<U: IntoIterator<Item = Cell>>(
        &self,
        units: impl IntoIterator<Item = U>,
    ) -> Result<Self, LayoutError> {
        let taken = self.units().iter().filter(|unit| matches!(unit.name, UnitName::Custom(_)));
        let units = (taken.count()..).zip(units).map(|(index, cells)| {
            let index = u8::try_from(index).map_err(|_| LayoutError::TooManyUnits)?;
            custom(UnitName::Custom(index), self.size(), cells.into_iter().collect())
        });
        Ok(self.with(units.collect::<Result<Vec<_>, _>>()?))
    }

    /// Units that follow from the others.
    ///
    /// The three rows through two windows hold each digit three times, and the windows take two.
    /// So the nine cells left over are a unit. The same goes for columns, then for the cells that
    /// remain, and for other sizes.
    pub(crate) fn implied_units(&self) -> Vec<Vec<Cell>> {
        let has = |name| self.units().iter().any(|unit| unit.name == name);
        if ![UnitName::Window(0), UnitName::Row(0), UnitName::Column(0)].into_iter().all(has) {
            return Vec::new();
        }
        let side = self.size().isqrt();
        // 0 for the lines between windows, and from 1 for the lines through them.
        let band =
            |line: usize| if line.is_multiple_of(side + 1) { 0 } else { 1 + line / (side + 1) };
        let leftover = |bands| {
            let positions = self.cells().map(|cell| (cell, self.position(cell)));
            positions
                .filter(|&(_, (r, c))| (band(r), band(c)) == bands)
                .map(|(cell, _)| cell)
                .collect()
        };
        (0..side).map(|n| (n, 0)).chain((1..side).map(|n| (0, n))).map(leftover).collect()
    }

    /// Adds the units that are not here yet. Sorting them by name makes a combination of variants
    /// the same layout in whichever order it was built.
    fn with(&self, extra: impl IntoIterator<Item = Unit>) -> Self {
        let mut units: Vec<Unit> = self.units().iter().cloned().chain(extra).collect();
        units.sort_by_key(Unit::name);
        units.dedup_by_key(|unit| unit.name);
        Self::new(self.size(), self.box_shape(), units)
    }

    /// A standard layout, which is built only once.
    fn shared(height: usize, width: usize) -> Self {
        static BY_SIZE: [OnceBox<Layout>; MAX_SIZE + 1] = [const { OnceBox::new() }; MAX_SIZE + 1];
        BY_SIZE[height * width].get_or_init(|| Box::new(Self::tiled(height, width))).clone()
    }

    fn tiled(height: usize, width: usize) -> Self {
        let size = height * width;
        let mut units = lines(size);
        units.extend((0..size).map(|index| {
            let (top, left) = (index / height * height, index % height * width);
            unit(UnitName::Box(index as u8), size, |i| (top + i / width, left + i % width))
        }));
        Self::new(size, Some((height, width)), units)
    }
}

fn checked(size: usize) -> Result<usize, LayoutError> {
    if SIZES.contains(&size) { Ok(size) } else { Err(LayoutError::Size { size }) }
}

fn standard_height(size: usize) -> Option<usize> {
    (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))
}

fn cell(index: usize) -> Cell {
    Cell::new(index as u16)
}

/// The unit whose `i`th cell is at the row and column `position(i)`.
fn unit(name: UnitName, size: usize, position: impl Fn(usize) -> (usize, usize)) -> Unit {
    let cells = (0..size).map(position).map(|(row, column)| cell(row * size + column));
    Unit { name, cells: cells.collect() }
}

/// The rows, then the columns.
fn lines(size: usize) -> Vec<Unit> {
    let rows = (0..size).map(|row| unit(UnitName::Row(row as u8), size, |i| (row, i)));
    let columns = (0..size).map(|col| unit(UnitName::Column(col as u8), size, |i| (i, col)));
    rows.chain(columns).collect()
}

/// A caller's cells as a unit, once they are checked.
fn custom(unit: UnitName, size: usize, mut cells: Vec<Cell>) -> Result<Unit, LayoutError> {
    cells.sort_unstable();
    if let Some(&cell) = cells.iter().find(|cell| cell.index() >= size * size) {
        return Err(LayoutError::CellOutOfRange { unit, cell, size });
    }
    if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(LayoutError::RepeatedCell { unit, cell: pair[0] });
    }
    if cells.len() != size {
        return Err(LayoutError::UnitSize { unit, found: cells.len(), size });
    }
    Ok(Unit { name: unit, cells: cells.into() })
}

//! Adding units to a layout: diagonals, windoku's windows, and a caller's own.

use alloc::vec::Vec;

use super::build::unit;
use super::{Layout, LayoutError, Unit, UnitName};
use crate::Cell;
use crate::sort::sort_by_key;

impl Layout {
    /// This layout with both long diagonals as units.
    #[must_use]
    pub fn with_diagonals(&self) -> Self {
        let size = self.size();
        let falling = unit(UnitName::Diagonal(0), size, &|i| (i, i));
        let rising = unit(UnitName::Diagonal(1), size, &|i| (i, size - 1 - i));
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
            unit(UnitName::Window(index as u8), size, &|i| (top + i / side, left + i % side))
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

    /// This layout with the regions of a [jigsaw](Self::jigsaw) in place of any boxes or regions
    /// that it has. Its other units stay.
    ///
    /// # Errors
    ///
    /// If the map is not that of a jigsaw of this size.
    pub fn with_regions(&self, map: &[u8]) -> Result<Self, LayoutError> {
        if map.len() != self.cells().len() {
            return Err(LayoutError::MapLength { found: map.len() });
        }
        let stays = |unit: &&Unit| !matches!(unit.name, UnitName::Box(_) | UnitName::Region(_));
        Ok(Self::jigsaw(map)?.with(self.units().iter().filter(stays).cloned()))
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

    /// Adds the units that are not here yet. Keeping them in order of name makes a combination of variants
    /// the same layout in whichever order it was built.
    fn with(&self, extra: impl IntoIterator<Item = Unit>) -> Self {
        let mut units = self.units().to_vec();
        for unit in extra {
            if let Err(place) = units.binary_search_by_key(&unit.name, Unit::name) {
                units.insert(place, unit);
            }
        }
        Self::new(self.size(), self.box_shape(), units)
    }
}

/// A caller's cells as a unit, once they are checked.
fn custom(unit: UnitName, size: usize, mut cells: Vec<Cell>) -> Result<Unit, LayoutError> {
    sort_by_key(&mut cells, |cell| cell.index() as u32);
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

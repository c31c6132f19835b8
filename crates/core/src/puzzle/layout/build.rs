//! The layouts to start from: boxes, jigsaws, Latin squares, and a caller's own units.

use alloc::{boxed::Box, vec::Vec};
use core::ops::RangeInclusive;

use once_cell::race::OnceBox;

use super::{Layout, LayoutError, Unit, UnitName};
use crate::sort::sort_by_key;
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
        sort_by_key(&mut labelled, |(label, _)| label.into());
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
            unit(UnitName::Box(index as u8), size, &|i| (top + i / width, left + i % width))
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
pub(super) fn unit(
    name: UnitName,
    size: usize,
    position: &dyn Fn(usize) -> (usize, usize),
) -> Unit {
    let cells = (0..size).map(position).map(|(row, column)| cell(row * size + column));
    Unit { name, cells: cells.collect() }
}

/// The rows, then the columns.
fn lines(size: usize) -> Vec<Unit> {
    let rows = (0..size).map(|row| unit(UnitName::Row(row as u8), size, &|i| (row, i)));
    let columns = (0..size).map(|col| unit(UnitName::Column(col as u8), size, &|i| (i, col)));
    rows.chain(columns).collect()
}

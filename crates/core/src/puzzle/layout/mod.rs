//! The shape of a puzzle, as data: its cells, units and peers.

mod build;
pub(crate) mod cover;
mod error;
mod extend;
mod unit;

use alloc::{boxed::Box, sync::Arc, vec, vec::Vec};
use core::fmt;

use once_cell::race::OnceBox;
use smallvec::SmallVec;

use self::cover::Cover;
pub use self::error::LayoutError;
pub use self::unit::{Unit, UnitName};
use crate::sort::sort_by_key;
use crate::{Cell, DigitSet};

/// The shape of a puzzle: a square of cells, and the units that must each hold every digit.
///
/// A layout is a shared handle, so it is cheap to clone. Start from [`standard`](Self::standard),
/// [`boxed`](Self::boxed), [`jigsaw`](Self::jigsaw), [`latin`](Self::latin) or
/// [`from_units`](Self::from_units), then add the units of a variant:
///
/// ```
/// use ninefold_core::Layout;
///
/// let layout = Layout::standard(9)?.with_diagonals().with_windows()?;
/// assert_eq!(layout.units().len(), 27 + 2 + 4);
/// # Ok::<(), ninefold_core::LayoutError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Layout(Arc<Tables>);

struct Tables {
    size: usize,
    box_shape: Option<(usize, usize)>,
    units: Vec<Unit>,
    /// Made on first use, because a jigsaw file has a layout per puzzle and few need it.
    neighbours: OnceBox<Vec<Neighbours>>,
    /// The learning search's tables, also made on first use.
    cover: OnceBox<Cover>,
}

/// What one cell sees.
#[derive(Clone, Default)]
struct Neighbours {
    /// The indices of the units that it is in.
    units: SmallVec<[u16; 8]>,
    /// The other cells of those units.
    peers: Vec<Cell>,
}

impl Layout {
    fn new(size: usize, box_shape: Option<(usize, usize)>, units: Vec<Unit>) -> Self {
        let (neighbours, cover) = (OnceBox::new(), OnceBox::new());
        Self(Arc::new(Tables { size, box_shape, units, neighbours, cover }))
    }

    /// Whether this is the classic layout.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.0.box_shape == Some((3, 3)) && self.0.units.len() == 27
    }

    /// The height and width of the boxes, if the layout has boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.0.box_shape
    }

    /// Each cell's region, in reading order and counted from 0, if the layout is a jigsaw.
    pub fn region_map(&self) -> Option<Vec<u8>> {
        let mut map = None;
        for unit in self.units() {
            if let UnitName::Region(region) = unit.name() {
                let map = map.get_or_insert_with(|| vec![0; self.cells().len()]);
                unit.cells().iter().for_each(|cell| map[cell.index()] = region);
            }
        }
        map
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Every digit of this layout.
    pub fn digits(&self) -> DigitSet {
        DigitSet::full(self.size())
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.size().pow(2) as u16).map(Cell::new)
    }

    /// The cell at `row` and `column`, both counted from 0, if the grid has one.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let size = self.size();
        (row < size && column < size).then(|| Cell::new((row * size + column) as u16))
    }

    /// The row and column of `cell`, both counted from 0.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.size(), cell.index() % self.size())
    }

    /// Every unit.
    pub fn units(&self) -> &[Unit] {
        &self.0.units
    }

    /// The units that `cell` is in.
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = &Unit> {
        let indices = self.neighbours(cell).map_or(&[][..], |seen| &seen.units);
        indices.iter().map(|&unit| &self.0.units[usize::from(unit)])
    }

    /// The other cells that share a unit with `cell`, in reading order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.neighbours(cell).map_or(&[], |seen| &seen.peers)
    }

    pub(crate) fn cover(&self) -> &Cover {
        self.0.cover.get_or_init(|| {
            let implied = self.implied_units();
            let units =
                self.units().iter().map(Unit::cells).chain(implied.iter().map(Vec::as_slice));
            Box::new(Cover::new(self.size(), &units.collect::<Vec<_>>()))
        })
    }

    /// Whether the rows and the columns are units. They are then the first.
    pub(crate) fn has_lines(&self) -> bool {
        self.units().first().is_some_and(|unit| unit.name() == UnitName::Row(0))
    }

    fn neighbours(&self, cell: Cell) -> Option<&Neighbours> {
        self.0.neighbours.get_or_init(|| Box::new(self.find_neighbours())).get(cell.index())
    }

    fn find_neighbours(&self) -> Vec<Neighbours> {
        let mut all = vec![Neighbours::default(); self.cells().len()];
        for (index, unit) in (0..).zip(self.units()) {
            for cell in unit.cells() {
                let seen = &mut all[cell.index()];
                seen.units.push(index);
                seen.peers.extend(unit.cells().iter().filter(|&peer| peer != cell));
            }
        }
        for seen in &mut all {
            sort_by_key(&mut seen.peers, |peer| peer.index() as u32);
            seen.peers.dedup();
        }
        all
    }
}

/// The units say everything: the rest follows from them.
impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.units == other.units
    }
}

impl Eq for Tables {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = self.units().len();
        f.debug_struct("Layout").field("size", &self.size()).field("units", &units).finish()
    }
}

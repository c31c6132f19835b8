//! The shape of a puzzle, as data: its cells, units and peers.

mod unit;

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::fmt;

use once_cell::race::OnceBox;
use smallvec::SmallVec;

pub use self::unit::{Unit, UnitName};
use crate::{Cell, DigitSet};

/// The shape of a puzzle: a square of cells, and the units that must each hold every digit.
///
/// A layout is a shared handle, so it is cheap to clone.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout(Arc<Tables>);

#[derive(PartialEq, Eq)]
struct Tables {
    size: usize,
    units: Vec<Unit>,
    /// For each cell, the indices of the units that it is in.
    units_of: Vec<SmallVec<[u16; 8]>>,
    /// For each cell, the other cells of those units.
    peers: Vec<Box<[Cell]>>,
}

impl Layout {
    /// The classic 9×9 grid with 3×3 boxes.
    pub fn classic() -> Self {
        static CLASSIC: OnceBox<Layout> = OnceBox::new();
        CLASSIC.get_or_init(|| Box::new(Self::boxed(3, 3))).clone()
    }

    fn boxed(height: u16, width: u16) -> Self {
        let size = height * width;
        let unit = |name: UnitName, place: &dyn Fn(u16) -> (u16, u16)| Unit {
            name,
            cells: (0..size)
                .map(place)
                .map(|(row, column)| Cell::new(row * size + column))
                .collect(),
        };
        let rows = (0..size).map(|r| unit(UnitName::Row(r as u8), &|i| (r, i)));
        let columns = (0..size).map(|c| unit(UnitName::Column(c as u8), &|i| (i, c)));
        let boxes = (0..size).map(|b| {
            let (top, left) = (b / height * height, b % height * width);
            unit(UnitName::Box(b as u8), &|i| (top + i / width, left + i % width))
        });
        Self::from_units(size.into(), rows.chain(columns).chain(boxes).collect())
    }

    fn from_units(size: usize, units: Vec<Unit>) -> Self {
        let mut units_of = alloc::vec![SmallVec::new(); size * size];
        for (index, unit) in (0..).zip(&units) {
            for cell in unit.cells() {
                units_of[cell.index()].push(index);
            }
        }
        let peers_of = |(cell, own): (usize, &SmallVec<[u16; 8]>)| {
            let seen = own.iter().flat_map(|&unit| units[usize::from(unit)].cells());
            let mut peers: Vec<Cell> = seen.copied().filter(|peer| peer.index() != cell).collect();
            peers.sort_unstable();
            peers.dedup();
            peers.into_boxed_slice()
        };
        let peers = units_of.iter().enumerate().map(peers_of).collect();
        Self(Arc::new(Tables { size, units, units_of, peers }))
    }

    /// Whether this is the classic layout.
    pub fn is_classic(&self) -> bool {
        *self == Self::classic()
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
        (0..self.0.peers.len() as u16).map(Cell::new)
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
        let indices = self.0.units_of.get(cell.index()).into_iter().flatten();
        indices.map(|&unit| &self.0.units[usize::from(unit)])
    }

    /// The other cells that share a unit with `cell`, in reading order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.0.peers.get(cell.index()).map_or(&[], |peers| peers)
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = self.units().len();
        f.debug_struct("Layout").field("size", &self.size()).field("units", &units).finish()
    }
}

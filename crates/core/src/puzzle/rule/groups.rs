//! The groups of cells that a rule is about: those that differ, those with equal sums, and the
//! lines that it indexes.

use alloc::{vec, vec::Vec};

use super::{Rule, RuleKind as Kind};
use crate::{Cell, Layout, Unit, UnitName};

impl Rule {
    /// The groups within which digits must differ. Each lists a cell once, in reading order.
    #[doc(hidden)]
    pub fn distinct_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        match (&self.kind, layout.box_shape()) {
            (Kind::Distinct | Kind::Diagonal | Kind::Cage(_), _) => {
                let mut cells = self.cells.clone();
                cells.sort_unstable();
                cells.dedup();
                vec![cells]
            }
            (Kind::DisjointGroups, Some((height, width))) => {
                let mut groups = vec![Vec::new(); layout.size()];
                for cell in layout.cells() {
                    let (row, column) = layout.position(cell);
                    groups[row % height * width + column % width].push(cell);
                }
                groups
            }
            _ => Vec::new(),
        }
    }

    /// The groups that must all have the same sum.
    #[doc(hidden)]
    pub fn equal_groups(&self, layout: &Layout) -> Vec<Vec<Cell>> {
        let (cells, count) = (&self.cells[..], self.cells.len());
        match &self.kind {
            Kind::EqualSums(lengths) => {
                let mut rest = cells.iter().copied();
                lengths.iter().map(|&length| rest.by_ref().take(length).collect()).collect()
            }
            Kind::DoubleArrow => vec![vec![cells[0], cells[count - 1]], cells[1..count - 1].into()],
            Kind::RegionSum => {
                let region = |&cell: &Cell| region_of(layout, cell).map(Unit::name);
                cells.chunk_by(|a, b| region(a) == region(b)).map(Vec::from).collect()
            }
            Kind::Zipper => {
                let pairs = (0..count / 2).map(|i| vec![cells[i], cells[count - 1 - i]]);
                pairs.chain((count % 2 == 1).then(|| vec![cells[count / 2]])).collect()
            }
            _ => Vec::new(),
        }
    }

    /// For each cell of an indexer, the unit that it points into and its own place there, from 0.
    #[doc(hidden)]
    pub fn indexed_units<'a>(&self, layout: &'a Layout) -> Vec<(&'a [Cell], usize)> {
        let unit_of = |cell: Cell| {
            let (row, column) = layout.position(cell);
            let named = |name| layout.units().iter().find(|unit| unit.name() == name);
            match self.kind {
                Kind::RowIndex => named(UnitName::Column(column as u8)),
                Kind::ColumnIndex => named(UnitName::Row(row as u8)),
                _ => region_of(layout, cell),
            }
        };
        let indexed = |&cell: &Cell| {
            let unit = unit_of(cell)?.cells();
            Some((unit, unit.binary_search(&cell).ok()?))
        };
        match self.kind {
            Kind::RowIndex | Kind::ColumnIndex | Kind::BoxIndex => {
                self.cells.iter().filter_map(indexed).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// The box or the jigsaw's region that `cell` is in.
pub(super) fn region_of(layout: &Layout, cell: Cell) -> Option<&Unit> {
    let is_region = |unit: &&Unit| matches!(unit.name(), UnitName::Box(_) | UnitName::Region(_));
    layout.units().iter().filter(is_region).find(|unit| unit.cells().contains(&cell))
}

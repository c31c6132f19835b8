//! Cells gathered by the labels of their regions.

use ninefold_core::Cell;

/// The cells of each label, in the order of the labels.
#[derive(Default)]
pub(crate) struct Groups(Vec<(usize, Vec<Cell>)>);

impl Groups {
    pub(crate) fn add(&mut self, label: usize, cell: Cell) {
        match self.0.binary_search_by_key(&label, |(label, _)| *label) {
            Ok(at) => self.0[at].1.push(cell),
            Err(at) => self.0.insert(at, (label, vec![cell])),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &(usize, Vec<Cell>)> {
        self.0.iter()
    }

    pub(crate) fn into_cells(self) -> Vec<Vec<Cell>> {
        self.0.into_iter().map(|(_, cells)| cells).collect()
    }
}

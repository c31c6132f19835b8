//! The ways to fill one box.

use alloc::vec::Vec;

use super::partition::{Partition, Partitions};

/// Every way to fill a box from its cells' candidates.
///
/// A filling is known by its row partition and its column partition, since a digit's row and column
/// give its cell.
#[derive(Clone)]
pub(super) struct Fillings {
    /// The row partitions that occur, and then the column partitions.
    pub(super) partitions: [Partitions; 2],
    /// Each filling, as an index into each of those.
    pub(super) list: Vec<[u16; 2]>,
}

impl Fillings {
    /// `candidates` has a bit for each digit, for each cell of the box in reading order.
    pub(super) fn of(candidates: [u16; 9]) -> Self {
        let mut fillings = Self::none();
        // With the tightest cells first, few partial fillings come to nothing.
        let mut cells: [(usize, u16); 9] = core::array::from_fn(|place| (place, candidates[place]));
        crate::sort::sort_by_key(&mut cells, |(_, digits)| digits.count_ones());
        fillings.fill(&cells, [0; 3], [0; 3]);
        fillings
    }

    fn none() -> Self {
        Self { partitions: [Partitions::new(), Partitions::new()], list: Vec::new() }
    }

    /// Adds each way to fill `cells`, given the digits that the box's lines have so far.
    fn fill(&mut self, cells: &[(usize, u16)], rows: Partition, columns: Partition) {
        let Some((&(place, candidates), rest)) = cells.split_first() else {
            return self.push(rows, columns);
        };
        let mut digits = candidates & !(rows[0] | rows[1] | rows[2]);
        while digits != 0 {
            let (digit, mut rows, mut columns) = (1 << digits.trailing_zeros(), rows, columns);
            digits ^= digit;
            rows[place / 3] |= digit;
            columns[place % 3] |= digit;
            self.fill(rest, rows, columns);
        }
    }

    fn push(&mut self, rows: Partition, columns: Partition) {
        let [by_rows, by_columns] = &mut self.partitions;
        self.list.push([by_rows.insert(rows), by_columns.insert(columns)]);
    }

    /// The fillings that pass `test`, with only the partitions that they use.
    pub(super) fn filter(&self, test: impl Fn([u16; 2]) -> bool) -> Self {
        let (mut kept, [by_rows, by_columns]) = (Self::none(), &self.partitions);
        for &[rows, columns] in self.list.iter().filter(|&&filling| test(filling)) {
            kept.push(by_rows.list[usize::from(rows)], by_columns.list[usize::from(columns)]);
        }
        kept
    }

    /// Swaps rows with columns.
    pub(super) fn transpose(&mut self) {
        self.partitions.reverse();
        self.list.iter_mut().for_each(|filling| filling.reverse());
    }
}

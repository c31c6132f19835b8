//! Tables for pairs of cells: a digit stays only while the other cell has one that goes with it.

use alloc::{vec, vec::Vec};

use crate::PairTable;
use crate::puzzle::bits::bits;

/// One direction of a table: for each four digits of one cell, by the subset that it has, the digits
/// of the other cell that go with any of them.
type Lookup = [[u16; 16]; 4];

/// A cell that depends on another, and the index of the lookup from that other.
#[derive(Clone, Copy, Default)]
pub(in crate::search) struct Arc {
    pub(in crate::search) to: u16,
    pub(in crate::search) lookup: u32,
}

#[derive(Default)]
pub(in crate::search) struct Pairs {
    /// Each table forwards, then backwards.
    lookups: Vec<Lookup>,
    /// The arcs from each cell in turn.
    arcs: Vec<Arc>,
    /// Where each cell's arcs start, and last where they end.
    starts: Vec<u32>,
}

impl Pairs {
    /// `pairs` has two cells and the index of their table.
    pub(super) fn new(cells: usize, tables: &[PairTable], pairs: &[([usize; 2], u32)]) -> Self {
        let mut starts = vec![0; cells + 1];
        pairs.iter().flat_map(|(pair, _)| pair).for_each(|&cell| starts[cell] += 1);
        (0..cells).for_each(|cell| starts[cell + 1] += starts[cell]);
        let mut arcs = vec![Arc::default(); 2 * pairs.len()];
        for &([a, b], table) in pairs {
            for (from, to, lookup) in [(a, b, 2 * table), (b, a, 2 * table + 1)] {
                starts[from] -= 1;
                arcs[starts[from] as usize] = Arc { to: to as u16, lookup };
            }
        }
        let lookups =
            tables.iter().flat_map(|table| [lookup(&table.0), lookup(&transposed(&table.0))]);
        Self { lookups: lookups.collect(), arcs, starts }
    }

    /// The number of pairs that `variable` is in.
    pub(in crate::search) fn count(&self, variable: usize) -> usize {
        self.starts.get(variable + 1).map_or(0, |end| (end - self.starts[variable]) as usize)
    }

    /// The arcs from `cell`.
    #[inline]
    pub(in crate::search) fn arcs(&self, cell: usize) -> &[Arc] {
        &self.arcs[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// The digits at the start of an arc that go with any of these at its end.
    pub(in crate::search) fn supporters(&self, lookup: u32, digits: u32) -> u32 {
        self.partners(lookup ^ 1, digits)
    }

    /// The digits at the end of an arc that go with any of these at its start.
    #[inline]
    pub(in crate::search) fn partners(&self, lookup: u32, digits: u32) -> u32 {
        let parts = self.lookups[lookup as usize].iter().enumerate();
        parts
            .fold(0, |all, (part, subsets)| all | subsets[(digits >> (4 * part) & 15) as usize])
            .into()
    }
}

fn lookup(rows: &[u16; 16]) -> Lookup {
    let mut lookup = [[0; 16]; 4];
    for (subsets, rows) in lookup.iter_mut().zip(rows.chunks(4)) {
        for subset in 1..16usize {
            subsets[subset] =
                subsets[subset & (subset - 1)] | rows[subset.trailing_zeros() as usize];
        }
    }
    lookup
}

pub(super) fn transposed(rows: &[u16; 16]) -> [u16; 16] {
    let mut columns = [0; 16];
    for (index, &row) in rows.iter().enumerate() {
        bits(row.into()).for_each(|column| columns[column] |= 1 << index);
    }
    columns
}

//! A layout's units as tables for a search that tracks where each digit can still go.
//!
//! One digit in one unit is a *group*: exactly one of its cells holds the digit. A cell has a *slot*
//! in each of its units, so the places left to a group are a set of bits:
//!
//! ```text
//! group          its slots             r2c3 is
//! 5 in row 2     r2c1, r2c2, ...       slot 2
//! 5 in column 3  r1c3, r2c3, ...       slot 1
//! 5 in box 1     r1c1, r1c2, ...       slot 5
//! ```

use alloc::{vec, vec::Vec};

use crate::Cell;
use crate::puzzle::bits::{bits, without_first};

/// A group's index: its unit's index times the grid's size, plus its digit's.
pub(crate) type Group = u16;

/// The groups of a layout. Slots are given as bits throughout.
pub(crate) struct Cover {
    size: usize,
    /// For each cell, where it sits in each of its units.
    seats: Vec<Vec<Seat>>,
    /// For each unit, the cell in each slot.
    members: Vec<[u16; 32]>,
    /// For each group, its unit and its digit.
    groups: Vec<(u16, u16)>,
    /// For each unit, where it meets the others.
    crossings: Vec<Crossings>,
}

/// A cell's place in one of its units.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub(crate) unit: u16,
    /// The group of the unit's first digit.
    first: Group,
    pub(crate) slot: u32,
}

impl Seat {
    pub(crate) fn group(self, digit: usize) -> Group {
        self.first + digit as Group
    }
}

/// Visits each of a cell's seats. The usual three are unrolled.
#[inline(always)]
pub(crate) fn for_each_seat<T>(seats: &[T], mut visit: impl FnMut(&T)) {
    match seats {
        [row, column, third] => {
            visit(row);
            visit(column);
            visit(third);
        }
        seats => seats.iter().for_each(visit),
    }
}

/// Two or more cells that a unit shares with another.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overlap {
    /// The other unit.
    pub(crate) unit: usize,
    /// The cells' slots in this unit.
    pub(crate) here: u32,
    /// Their slots in the other.
    pub(crate) there: u32,
}

struct Crossings {
    overlaps: Vec<Overlap>,
    /// For each slot, all that are in some overlap with it.
    reach: [u32; 32],
}

impl Cover {
    pub(super) fn new(size: usize, units: &[&[Cell]]) -> Self {
        let mut seats = vec![Vec::new(); size * size];
        let mut members = vec![[0; 32]; units.len()];
        let mut groups = Vec::with_capacity(units.len() * size);
        for (unit, cells) in (0..).zip(units) {
            let first = groups.len() as Group;
            for (slot, cell) in cells.iter().enumerate() {
                seats[cell.index()].push(Seat { unit, first, slot: 1 << slot });
                members[usize::from(unit)][slot] = cell.index() as u16;
            }
            groups.extend((0..size as u16).map(|digit| (unit, digit)));
        }
        let mut scratch = vec![Overlap::default(); units.len()];
        let cross = |unit: usize| Crossings::new(unit, units[unit], &seats, &mut scratch);
        let crossings = (0..units.len()).map(cross).collect();
        Self { size, seats, members, groups, crossings }
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn cells(&self) -> usize {
        self.seats.len()
    }

    pub(crate) fn units(&self) -> usize {
        self.members.len()
    }

    pub(crate) fn groups(&self) -> usize {
        self.groups.len()
    }

    pub(crate) fn all_slots(&self) -> u32 {
        (1 << self.size) - 1
    }

    pub(crate) fn group(&self, unit: usize, digit: usize) -> Group {
        (unit * self.size + digit) as Group
    }

    pub(crate) fn unit_and_digit(&self, group: Group) -> (usize, usize) {
        let (unit, digit) = self.groups[usize::from(group)];
        (unit.into(), digit.into())
    }

    /// Where `cell` sits. An index beyond the grid sits nowhere.
    #[inline]
    pub(crate) fn seats(&self, cell: usize) -> &[Seat] {
        self.seats.get(cell).map_or(&[], Vec::as_slice)
    }

    /// The cells in these `slots` of `unit`.
    #[inline]
    pub(crate) fn members(&self, unit: usize, slots: u32) -> impl Iterator<Item = usize> {
        let members = &self.members[unit];
        bits(slots).map(move |slot| members[slot].into())
    }

    /// The overlaps of `unit` that contain all of these `slots`, each with its index.
    pub(crate) fn overlaps_around(
        &self,
        unit: usize,
        slots: u32,
    ) -> impl Iterator<Item = (u16, &Overlap)> {
        let Crossings { overlaps, reach } = &self.crossings[unit];
        let may_fit = bits(slots).next().is_some_and(|first| slots & !reach[first] == 0);
        let overlaps = if may_fit { &overlaps[..] } else { &[] };
        (0..).zip(overlaps).filter(move |(_, overlap)| slots & !overlap.here == 0)
    }

    /// The overlap of `unit` with this index.
    pub(crate) fn overlap(&self, unit: usize, index: u16) -> &Overlap {
        &self.crossings[unit].overlaps[usize::from(index)]
    }
}

impl Crossings {
    /// `shared` is scratch space, with an entry for each unit.
    fn new(unit: usize, cells: &[Cell], seats: &[Vec<Seat>], shared: &mut [Overlap]) -> Self {
        shared.fill(Overlap::default());
        for (slot, cell) in cells.iter().enumerate() {
            for seat in &seats[cell.index()] {
                let overlap = &mut shared[usize::from(seat.unit)];
                overlap.unit = seat.unit.into();
                overlap.here |= 1 << slot;
                overlap.there |= seat.slot;
            }
        }
        let counts = |overlap: &Overlap| overlap.unit != unit && without_first(overlap.here) != 0;
        let overlaps: Vec<Overlap> = shared.iter().copied().filter(counts).collect();
        let mut reach = [0; 32];
        for overlap in &overlaps {
            bits(overlap.here).for_each(|slot| reach[slot] |= overlap.here);
        }
        Self { overlaps, reach }
    }
}

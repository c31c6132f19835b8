//! A layout restated as an exact cover: groups of candidates, of which exactly one is right.
//!
//! Each cell is a group, and so is each digit of each unit. A candidate has a *slot* in each of its
//! groups, so what is left of a group is a set of bits:
//!
//! ```text
//! group          its slots             candidate r2c3 = 5 is
//! r2c3           digits 1, 2, 3, ...   slot 4
//! 5 in row 2     r2c1, r2c2, ...       slot 2
//! 5 in column 3  r1c3, r2c3, ...       slot 1
//! 5 in box 1     r1c1, r1c2, ...       slot 5
//! ```

use alloc::{vec, vec::Vec};
use core::{array, iter};

use super::fact::Candidate;
use crate::{Cell, Layout, Unit};

/// A group's index. The cells come first, then the digits of each unit in turn.
pub(super) type Group = u16;

/// The groups of a layout. Slots are given as bits throughout.
pub(crate) struct Cover {
    size: usize,
    /// For each cell, where it sits in each of its units.
    seats: Vec<Vec<Seat>>,
    /// For each group, its pattern and the step that turns the pattern into its candidates.
    groups: Vec<(u16, Candidate)>,
    /// The candidates of the first digit in each unit, and last those of the first cell.
    patterns: Vec<[Candidate; 32]>,
    /// For each unit, where it meets the others.
    crossings: Vec<Crossings>,
}

/// A cell's place in one of its units.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) unit: u16,
    /// The group of the unit's first digit.
    first: Group,
    pub(super) slot: u32,
}

impl Seat {
    pub(super) fn group(self, digit: usize) -> Group {
        self.first + digit as Group
    }
}

/// Two or more cells that a unit shares with another.
#[derive(Clone, Copy, Default)]
pub(super) struct Overlap {
    /// The other unit.
    pub(super) unit: usize,
    /// The cells' slots in this unit.
    pub(super) here: u32,
    /// Their slots in the other.
    pub(super) there: u32,
}

struct Crossings {
    overlaps: Vec<Overlap>,
    /// For each slot, all that are in some overlap with it.
    reach: [u32; 32],
}

impl Cover {
    pub(crate) fn new(layout: &Layout) -> Self {
        let (size, implied) = (layout.size(), layout.implied_units());
        let stated = layout.units().iter().map(Unit::cells);
        let units: Vec<&[Cell]> = stated.chain(implied.iter().map(Vec::as_slice)).collect();
        let cell_group = |cell| (units.len() as u16, Candidate::new(cell, 0));
        let mut groups: Vec<_> = (0..size * size).map(cell_group).collect();
        let mut seats = vec![Vec::new(); size * size];
        let mut patterns = Vec::with_capacity(units.len() + 1);
        for (unit, members) in (0..).zip(&units) {
            let (first, mut pattern) = (groups.len() as Group, [Candidate::default(); 32]);
            for (slot, cell) in members.iter().enumerate() {
                seats[cell.index()].push(Seat { unit, first, slot: 1 << slot });
                pattern[slot] = Candidate::new(cell.index(), 0);
            }
            groups.extend((0..size).map(|digit| (unit, Candidate::new(0, digit))));
            patterns.push(pattern);
        }
        patterns.push(array::from_fn(|digit| Candidate::new(0, digit)));
        let mut scratch = vec![Overlap::default(); units.len()];
        let cross = |unit: usize| Crossings::new(unit, units[unit], &seats, &mut scratch);
        let crossings = (0..units.len()).map(cross).collect();
        Self { size, seats, groups, patterns, crossings }
    }

    pub(super) fn cells(&self) -> usize {
        self.seats.len()
    }

    pub(super) fn units(&self) -> usize {
        self.crossings.len()
    }

    pub(super) fn groups(&self) -> usize {
        self.groups.len()
    }

    pub(super) fn all_slots(&self) -> u32 {
        (1 << self.size) - 1
    }

    pub(super) fn group(&self, unit: usize, digit: usize) -> Group {
        (self.cells() + unit * self.size + digit) as Group
    }

    pub(super) fn seats(&self, cell: usize) -> &[Seat] {
        &self.seats[cell]
    }

    /// The groups that `candidate` is in, each with its slot there.
    pub(super) fn groups_of(&self, candidate: Candidate) -> impl Iterator<Item = (Group, u32)> {
        let (cell, digit) = (candidate.cell(), candidate.digit());
        let in_units = self.seats(cell).iter().map(move |seat| (seat.group(digit), seat.slot));
        iter::once((cell as Group, candidate.bit())).chain(in_units)
    }

    /// The candidates in these `slots` of `group`.
    pub(super) fn members(&self, group: Group, slots: u32) -> impl Iterator<Item = Candidate> {
        let (pattern, step) = self.groups[usize::from(group)];
        let pattern = &self.patterns[usize::from(pattern)];
        bits(slots).map(move |slot| pattern[slot].plus(step))
    }

    /// The overlaps of `unit` that contain all of these `slots`, each with its index.
    pub(super) fn overlaps_around(
        &self,
        unit: usize,
        slots: u32,
    ) -> impl Iterator<Item = (u16, &Overlap)> {
        let Crossings { overlaps, reach } = &self.crossings[unit];
        let may_fit = bits(slots).next().is_some_and(|first| slots & !reach[first] == 0);
        let overlaps = if may_fit { &overlaps[..] } else { &[] };
        (0..).zip(overlaps).filter(move |(_, overlap)| slots & !overlap.here == 0)
    }

    /// The overlap with this index in the unit of `group`.
    pub(super) fn overlap(&self, group: Group, index: u16) -> &Overlap {
        let (unit, _) = self.groups[usize::from(group)];
        &self.crossings[usize::from(unit)].overlaps[usize::from(index)]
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

/// The positions of the bits in `set`, from the lowest.
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set = without_first(set);
        first
    })
}

pub(super) fn at_most_two(set: u32) -> bool {
    without_first(without_first(set)) == 0
}

pub(super) fn without_first(set: u32) -> u32 {
    set & set.wrapping_sub(1)
}

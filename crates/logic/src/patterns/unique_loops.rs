//! Unique rectangles and loops: cells that must not all be left with the same two digits.
//!
//! Colour some cells black and white so that every unit has one of each colour or neither. If
//! they all held the same two digits, swapping the two would give a second solution.

use ninefold_core::CellSet;

use super::deadly::{Guardians, Resolution};
use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::finding::{Description, Finding};
use crate::geometry::{Unit, common_units, units_of};
use crate::marks::Marks;
use crate::rating::Rating;
use crate::technique::{Technique, Techniques};
use crate::words;

/// A deadly pattern on two digits, and how it is avoided.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UniqueLoop {
    cells: CellSet,
    digits: Nine,
    guardians: Guardians,
    resolution: Resolution,
}

/// The step with the lowest rating, and then the lowest type.
pub(crate) fn find(marks: &Marks, allowed: Techniques) -> Option<Finding<UniqueLoop>> {
    let pairs = marks.cells_by_count()[1];
    let mut search =
        Search { marks, allowed, digits: Nine::EMPTY, pool: CellSet::EMPTY, best: None };
    for start in pairs.iter() {
        search.digits = marks.digits(start);
        // Each loop is grown from its first cell that has no extra digit.
        let pool = CellSet::ALL - pairs.below(start);
        search.pool = search.digits.iter().fold(pool, |pool, digit| pool & marks.places(digit));
        let none = Guardians { cells: CellSet::EMPTY, digits: Nine::EMPTY };
        search.grow(
            PartialLoop { cells: CellSet::EMPTY, units: [0; 2], guardians: none },
            start,
            0,
        );
    }
    search.best.map(|(_, finding)| finding)
}

struct Search<'a> {
    marks: &'a Marks,
    allowed: Techniques,
    digits: Nine,
    pool: CellSet,
    best: Option<((Rating, u8), Finding<UniqueLoop>)>,
}

/// Part of a loop.
#[derive(Clone, Copy)]
struct PartialLoop {
    cells: CellSet,
    /// For each colour, a bit for each unit that has a cell of it.
    units: [u32; 2],
    guardians: Guardians,
}

impl Search<'_> {
    /// Adds a cell, then tries each partner for the first unit that has only one colour.
    fn grow(&mut self, mut partial: PartialLoop, cell: usize, colour: usize) {
        let units = units_of(cell).iter().fold(0, |bits, unit| bits | 1 << unit.index());
        let extra = self.marks.digits(cell) - self.digits;
        if !extra.is_empty() {
            partial.guardians.cells |= CellSet::only(cell);
            partial.guardians.digits |= extra;
        }
        let is_hopeless =
            partial.guardians.digits.has_several() && partial.guardians.cells.len() > 2;
        if is_hopeless || partial.units[colour] & units != 0 {
            return;
        }
        partial.cells |= CellSet::only(cell);
        partial.units[colour] |= units;
        if (self.pool & CellSet::peers(cell)).has_several() {
            let lacking = partial.units[0] ^ partial.units[1];
            if lacking == 0 {
                return self.close(partial.cells, partial.guardians);
            }
            let index = lacking.trailing_zeros() as usize;
            let colour = (partial.units[0] >> index & 1) as usize;
            for partner in ((self.pool & Unit::new(index).cells()) - partial.cells).iter() {
                self.grow(partial, partner, colour);
            }
        }
    }

    /// Offers the step of each type that a whole loop allows.
    fn close(&mut self, cells: CellSet, guardians: Guardians) {
        let (marks, digits) = (self.marks, self.digits);
        let mut offer = |(resolution, gone)| {
            self.offer(UniqueLoop { cells, digits, guardians, resolution }, gone);
        };
        if !guardians.cells.has_several() {
            return offer((Resolution::OneCell, marks.present(guardians.cells, digits)));
        }
        if !guardians.digits.has_several() {
            offer((Resolution::OneDigit, guardians.seen_by_all(marks)));
        }
        let shared =
            guardians.cells.iter().fold(guardians.digits, |all, cell| all & marks.digits(cell));
        for unit in common_units(guardians.cells) {
            let open = marks.open_in(unit);
            for size in
                (guardians.digits.len()..=open / 2).filter(|_| guardians.digits.has_several())
            {
                guardians.naked_subset(marks, unit, size, shared).map(&mut offer);
                if size * 2 < open {
                    guardians.hidden_subset(marks, unit, size, digits).map(&mut offer);
                }
            }
            for digit in digits.iter().filter(|&digit| marks.spots(unit)[digit].len() == 2) {
                let gone = marks.present(guardians.cells, digits - Nine::only(digit));
                offer((Resolution::StrongLink { unit, digit }, gone));
            }
        }
    }

    fn offer(&mut self, deadly: UniqueLoop, gone: Candidates) {
        let (technique, tenths) = match deadly.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let Some(finding) = Finding::removing(technique, gone, deadly) else {
            return;
        };
        let finding = finding.harder(tenths + deadly.resolution.extra_tenths());
        let rank = (finding.rating, deadly.resolution.number());
        if self.allowed.contains(technique) && self.best.as_ref().is_none_or(|best| rank < best.0) {
            self.best = Some((rank, finding));
        }
    }
}

impl UniqueLoop {
    pub(crate) fn describe(&self) -> Description {
        let (names, digits) = (words::cells(self.cells, "and"), words::digits(self.digits, "and"));
        let danger = format!("if {names} held only {digits}, a swap would give a second solution");
        let description = self.resolution.describe(&danger, self.guardians);
        Description {
            cells: description.cells | self.cells,
            digits: description.digits | self.digits,
            ..description
        }
    }
}

//! Unique rectangles and loops: cells that must not all be left with the same two digits.
//!
//! Colour some cells black and white so that every unit has one of each colour or neither. If
//! they all held the same two digits, swapping the two would give a second solution.

use ninefold_core::CellSet;

use super::escape::{Escape, Exits};
use crate::bits::Nine;
use crate::candidate::Candidates;
use crate::finding::{Account, Finding, Reason};
use crate::geometry::{Unit, common_units, units_of};
use crate::marks::Marks;
use crate::{Rating, Technique, Techniques, words};

/// A deadly pattern on two digits, and the way out of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Loop {
    cells: CellSet,
    digits: Nine,
    exits: Exits,
    escape: Escape,
}

/// The step with the lowest rating, and then the lowest type.
pub(crate) fn find(marks: &Marks, allowed: Techniques) -> Option<Finding> {
    let pairs = marks.cells_by_count()[1];
    let mut search =
        Search { marks, allowed, digits: Nine::EMPTY, pool: CellSet::EMPTY, best: None };
    for start in pairs.iter() {
        search.digits = marks.digits(start);
        // Each loop is grown from its first cell that has no extra digit.
        let pool = CellSet::ALL - pairs.below(start);
        search.pool = search.digits.iter().fold(pool, |pool, digit| pool & marks.places(digit));
        let none = Exits { cells: CellSet::EMPTY, digits: Nine::EMPTY };
        search.grow(Draft { cells: CellSet::EMPTY, units: [0; 2], exits: none }, start, 0);
    }
    search.best.map(|(_, finding)| finding)
}

struct Search<'a> {
    marks: &'a Marks,
    allowed: Techniques,
    digits: Nine,
    pool: CellSet,
    best: Option<((Rating, u8), Finding)>,
}

/// Part of a loop.
#[derive(Clone, Copy)]
struct Draft {
    cells: CellSet,
    /// For each colour, a bit for each unit that has a cell of it.
    units: [u32; 2],
    exits: Exits,
}

impl Search<'_> {
    /// Adds a cell, then tries each partner for the first unit that has only one colour.
    fn grow(&mut self, mut draft: Draft, cell: usize, colour: usize) {
        let units = units_of(cell).iter().fold(0, |bits, unit| bits | 1 << unit.index());
        let extra = self.marks.digits(cell) - self.digits;
        if !extra.is_empty() {
            draft.exits.cells |= CellSet::only(cell);
            draft.exits.digits |= extra;
        }
        let is_hopeless = draft.exits.digits.has_several() && draft.exits.cells.len() > 2;
        if is_hopeless || draft.units[colour] & units != 0 {
            return;
        }
        draft.cells |= CellSet::only(cell);
        draft.units[colour] |= units;
        if (self.pool & CellSet::peers(cell)).has_several() {
            let lacking = draft.units[0] ^ draft.units[1];
            if lacking == 0 {
                return self.close(draft.cells, draft.exits);
            }
            let index = lacking.trailing_zeros() as usize;
            let colour = (draft.units[0] >> index & 1) as usize;
            for partner in ((self.pool & Unit::new(index).cells()) - draft.cells).iter() {
                self.grow(draft, partner, colour);
            }
        }
    }

    /// Offers each way out of a whole loop.
    fn close(&mut self, cells: CellSet, exits: Exits) {
        let (marks, digits) = (self.marks, self.digits);
        let mut offer = |(escape, gone)| self.offer(Loop { cells, digits, exits, escape }, gone);
        if !exits.cells.has_several() {
            return offer((Escape::OneCell, marks.present(exits.cells, digits)));
        }
        if !exits.digits.has_several() {
            offer((Escape::OneDigit, exits.seen_by_all(marks)));
        }
        let shared = exits.cells.iter().fold(exits.digits, |all, cell| all & marks.digits(cell));
        for unit in common_units(exits.cells) {
            let open = marks.open_in(unit);
            for size in (exits.digits.len()..=open / 2).filter(|_| exits.digits.has_several()) {
                exits.naked_subset(marks, unit, size, shared).map(&mut offer);
                if size * 2 < open {
                    exits.hidden_subset(marks, unit, size, digits).map(&mut offer);
                }
            }
            for digit in digits.iter().filter(|&digit| marks.spots(unit)[digit].len() == 2) {
                let gone = marks.present(exits.cells, digits - Nine::only(digit));
                offer((Escape::Locked { unit, digit }, gone));
            }
        }
    }

    fn offer(&mut self, deadly: Loop, gone: Candidates) {
        let (technique, tenths) = match deadly.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let Some(finding) = Finding::removing(technique, gone, Reason::Loop(deadly)) else {
            return;
        };
        let finding = finding.harder(tenths + deadly.escape.surcharge());
        let rank = (finding.rating, deadly.escape.number());
        if self.allowed.contains(technique) && self.best.as_ref().is_none_or(|best| rank < best.0) {
            self.best = Some((rank, finding));
        }
    }
}

impl Loop {
    pub(crate) fn account(&self) -> Account {
        let (names, digits) = (words::cells(self.cells, "and"), words::digits(self.digits, "and"));
        let danger = format!("if {names} held only {digits}, a swap would give a second solution");
        let account = self.escape.account(&danger, self.exits);
        Account {
            cells: account.cells | self.cells,
            digits: account.digits | self.digits,
            ..account
        }
    }
}

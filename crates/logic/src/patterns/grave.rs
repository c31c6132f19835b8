//! The bivalue universal grave: a grid where every open cell has two candidates, and every digit
//! two places in each unit that lacks it. Its solutions come in pairs, so a unique puzzle avoids it.

use ninefold_core::CellSet;

use super::escape::{Escape, Exits};
use crate::Technique;
use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates};
use crate::finding::{Account, Finding, Reason};
use crate::geometry::{Unit, common_units};
use crate::marks::Marks;

/// The extra candidates that keep the grid from being a grave, and what follows from them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grave {
    exits: Exits,
    escape: Escape,
}

pub(crate) fn find(marks: &Marks) -> Option<Finding> {
    let (exits, grave) = dig(marks)?;
    let finding = |(escape, gone): (Escape, Candidates)| {
        let reason = Reason::Grave(Grave { exits, escape });
        let tenths = usize::from(escape.number() > 1) + escape.surcharge();
        Some(Finding::removing(Technique::BivalueUniversalGrave, gone, reason)?.harder(tenths))
    };
    if !exits.cells.has_several() {
        return finding((Escape::OneCell, grave.present(exits.cells, Nine::ALL)));
    }
    let locked = || locked(&grave, exits).and_then(finding);
    if !exits.digits.has_several() {
        return finding((Escape::OneDigit, exits.seen_by_all(marks))).or_else(locked);
    }
    let subset = |unit| (2..=6).find_map(|size| exits.naked_subset(marks, unit, size, Nine::EMPTY));
    locked().or_else(|| common_units(exits.cells).find_map(subset).and_then(finding))
}

/// The extra candidates, and the grave that is left without them, if there is one.
fn dig(marks: &Marks) -> Option<(Exits, Marks)> {
    let [singles, pairs, _] = marks.cells_by_count();
    let crowded = marks.open() - singles - pairs;
    let mut exits = Exits { cells: CellSet::EMPTY, digits: Nine::EMPTY };
    let mut grave = marks.clone();
    for (unit, digit) in unpaired(marks) {
        let suspects = crowded & marks.places(digit) & unit.cells();
        if suspects.is_empty() {
            return None;
        }
        if let Some(cell) = suspects.single() {
            exits.cells |= suspects;
            exits.digits |= Nine::only(digit);
            grave.remove(Candidate::new(cell, digit));
        }
    }
    let is_grave = grave.cells_by_count()[1] == grave.open() && unpaired(&grave).next().is_none();
    (is_grave && !exits.cells.is_empty()).then_some((exits, grave))
}

/// Each unit and digit whose number of places is neither none nor two.
fn unpaired(marks: &Marks) -> impl Iterator<Item = (Unit, usize)> {
    Unit::all().flat_map(|unit| {
        let digits = Nine::select(marks.spots(unit), |spots| !matches!(spots.len(), 0 | 2));
        digits.iter().map(move |digit| (unit, digit))
    })
}

/// Type 4: the only two exits share a unit and one ordinary digit, so neither is its other one.
fn locked(grave: &Marks, exits: Exits) -> Option<(Escape, Candidates)> {
    let unit = common_units(exits.cells).next().filter(|_| exits.cells.len() == 2)?;
    let shared = exits.cells.iter().fold(Nine::ALL, |all, cell| all & grave.digits(cell));
    let digit = (shared - exits.digits).single()?;
    Some((
        Escape::Locked { unit, digit },
        grave.present(exits.cells, Nine::ALL - Nine::only(digit)),
    ))
}

impl Grave {
    pub(crate) fn account(&self) -> Account {
        let danger = "if every open cell had two candidates, each with two places in each unit, \
                      solutions would come in pairs";
        self.escape.account(danger, self.exits)
    }
}

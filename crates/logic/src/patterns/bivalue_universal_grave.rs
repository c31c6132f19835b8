//! The bivalue universal grave (BUG): a grid where every open cell has two candidates, and every
//! digit two places in each unit that lacks it. Its solutions come in pairs, so a unique puzzle
//! never comes to it.

use ninefold_core::CellSet;

use super::deadly::{Guardians, Resolution};
use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates};
use crate::finding::{Description, Finding};
use crate::geometry::{Unit, common_units};
use crate::marks::Marks;
use crate::technique::Technique;

/// The extra candidates that keep the grid from being a BUG, and what follows from them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bug {
    guardians: Guardians,
    resolution: Resolution,
}

pub(crate) fn find(marks: &Marks) -> Option<Finding<Bug>> {
    let (guardians, bug) = split_off_guardians(marks)?;
    let finding = |(resolution, gone): (Resolution, Candidates)| {
        let reason = Bug { guardians, resolution };
        let tenths = usize::from(resolution.number() > 1) + resolution.extra_tenths();
        Some(Finding::removing(Technique::BivalueUniversalGrave, gone, reason)?.harder(tenths))
    };
    if !guardians.cells.has_several() {
        return finding((Resolution::OneCell, bug.present(guardians.cells, Nine::ALL)));
    }
    let type_4 = || type_4(&bug, guardians).and_then(finding);
    if !guardians.digits.has_several() {
        return finding((Resolution::OneDigit, guardians.seen_by_all(marks))).or_else(type_4);
    }
    let subset =
        |unit| (2..=6).find_map(|size| guardians.naked_subset(marks, unit, size, Nine::EMPTY));
    type_4().or_else(|| common_units(guardians.cells).find_map(subset).and_then(finding))
}

/// The extra candidates, and the BUG that is left without them, if there is one.
fn split_off_guardians(marks: &Marks) -> Option<(Guardians, Marks)> {
    let [singles, pairs, _] = marks.cells_by_count();
    let polyvalue = marks.open() - singles - pairs;
    let mut guardians = Guardians { cells: CellSet::EMPTY, digits: Nine::EMPTY };
    let mut bug = marks.clone();
    for unit in Unit::all() {
        for digit in unpaired(marks, unit).iter() {
            let extra = polyvalue & marks.places(digit) & unit.cells();
            if extra.is_empty() {
                return None;
            }
            if let Some(cell) = extra.single() {
                guardians.cells |= extra;
                guardians.digits |= Nine::only(digit);
                bug.remove(Candidate::new(cell, digit));
            }
        }
    }
    let is_bug = bug.cells_by_count()[1] == bug.open()
        && Unit::all().all(|unit| unpaired(&bug, unit).is_empty());
    (is_bug && !guardians.cells.is_empty()).then_some((guardians, bug))
}

/// The digits whose number of places in `unit` is neither none nor two.
fn unpaired(marks: &Marks, unit: Unit) -> Nine {
    Nine::select(marks.spots(unit), |spots| !matches!(spots.len(), 0 | 2))
}

/// Type 4: there are two guardians, in one unit, and a digit of the BUG has no other place there.
/// One takes that digit and the other an extra, so both lose their second digit of the BUG.
fn type_4(bug: &Marks, guardians: Guardians) -> Option<(Resolution, Candidates)> {
    let unit = common_units(guardians.cells).next().filter(|_| guardians.cells.len() == 2)?;
    let shared = guardians.cells.iter().fold(Nine::ALL, |all, cell| all & bug.digits(cell));
    let digit = (shared - guardians.digits).single()?;
    Some((
        Resolution::StrongLink { unit, digit },
        bug.present(guardians.cells, Nine::ALL - Nine::only(digit)),
    ))
}

impl Bug {
    pub(crate) fn describe(&self) -> Description {
        let danger = "if every open cell had two candidates, each with two places in each unit, \
                      solutions would come in pairs";
        self.resolution.describe(danger, self.guardians)
    }
}

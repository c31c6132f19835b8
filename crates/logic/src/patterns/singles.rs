//! Singles: a digit with one place left in a unit, or a cell with one candidate left.

use std::fmt::Write;

use ninefold_core::CellSet;

use crate::bits::Nine;
use crate::candidate::Candidate;
use crate::finding::{Description, Effect, Finding};
use crate::geometry::Unit;
use crate::marks::Marks;
use crate::rating::Rating;
use crate::technique::Technique;
use crate::words;

/// A single, and its unit if it is hidden.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Single {
    candidate: Candidate,
    unit: Option<Unit>,
}

/// The last cell of a unit (1.0), else a hidden single in a box (1.2), else one in a line (1.5).
pub(crate) fn hidden(marks: &Marks) -> Option<Finding<Single>> {
    for unit in Unit::all() {
        if marks.open_in(unit) == 1
            && let Some(single) = hidden_in(marks, unit)
        {
            return Some(single.finding(Technique::HiddenSingle));
        }
    }
    for unit in Unit::all() {
        if let Some(single) = hidden_in(marks, unit) {
            return Some(single.finding(Technique::HiddenSingle).harder(extra_tenths(unit)));
        }
    }
    None
}

/// Places hidden singles that rate no more than `ceiling` until none is left, and says how many.
///
/// One never keeps another from being placed, so the order in which [`hidden`] would find them
/// makes no difference to the position that is reached.
pub(crate) fn place_hidden(marks: &mut Marks, ceiling: Rating) -> usize {
    let is_easy = |unit| Technique::HiddenSingle.rating().plus(extra_tenths(unit)) <= ceiling;
    let blanks = marks.open().len();
    loop {
        let before = marks.open();
        for unit in Unit::all() {
            while (marks.open_in(unit) == 1 || marks.open_in(unit) > 1 && is_easy(unit))
                && let Some(single) = hidden_in(marks, unit)
            {
                marks.place(single.candidate);
            }
        }
        if marks.open() == before {
            return blanks - before.len();
        }
    }
}

#[inline]
fn hidden_in(marks: &Marks, unit: Unit) -> Option<Single> {
    let spots = marks.spots(unit);
    let digit = Nine::select(spots, |spots| spots.len() == 1).iter().next()?;
    let candidate = Candidate::new(unit.cell(spots[digit].first()), digit);
    Some(Single { candidate, unit: Some(unit) })
}

/// What a hidden single adds to its technique's rating, unless it is the last cell of its unit.
fn extra_tenths(unit: Unit) -> usize {
    if unit.is_box() { 2 } else { 5 }
}

pub(crate) fn naked(marks: &Marks) -> Option<Finding<Single>> {
    let cell = marks.cells_by_count()[0].iter().next()?;
    let candidate = Candidate::new(cell, marks.digits(cell).first());
    Some(Single { candidate, unit: None }.finding(Technique::NakedSingle))
}

impl Single {
    fn finding(self, technique: Technique) -> Finding<Single> {
        Finding::new(technique, Effect::Place(self.candidate), self)
    }

    pub(crate) fn describe(&self, marks: &Marks) -> Description {
        let (cell, digit) = self.candidate.indices();
        let (name, value) = (words::cell(cell), digit + 1);
        // Most steps are singles, so the text gets its room at once.
        let mut argument = String::with_capacity(40);
        let written = match self.unit {
            None => write!(argument, "{value} is the last candidate in {name}"),
            Some(unit) if marks.open_in(unit) == 1 => {
                write!(argument, "{} lacks only {value}", unit.name())
            }
            Some(unit) => write!(argument, "{value} has one place left in {}", unit.name()),
        };
        written.expect("writing to a string does not fail");
        Description::new(CellSet::only(cell), Nine::only(digit), argument)
            .within(self.unit.as_slice())
    }
}

//! Singles: a digit with one place left in a unit, or a cell with one candidate left.

use ninefold_core::CellSet;

use crate::bits::Nine;
use crate::candidate::Candidate;
use crate::finding::{Description, Effect, Finding};
use crate::geometry::Unit;
use crate::marks::Marks;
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
    let in_unit = |unit: Unit| {
        let spots = marks.spots(unit);
        let digit = spots.iter().position(|spots| spots.len() == 1)?;
        let candidate = Candidate::new(unit.cell(spots[digit].first()), digit);
        Some(Single { candidate, unit: Some(unit) })
    };
    if let Some(single) = Unit::all().filter(|&unit| marks.open_in(unit) == 1).find_map(in_unit) {
        return Some(single.finding(Technique::HiddenSingle));
    }
    let single = Unit::all().find_map(in_unit)?;
    let tenths = if single.unit.is_some_and(Unit::is_box) { 2 } else { 5 };
    Some(single.finding(Technique::HiddenSingle).harder(tenths))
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
        let argument = match self.unit {
            None => format!("{value} is the last candidate in {name}"),
            Some(unit) if marks.open_in(unit) == 1 => {
                format!("{} lacks only {value}", unit.name())
            }
            Some(unit) => format!("{value} has one place left in {}", unit.name()),
        };
        Description::new(CellSet::only(cell), Nine::only(digit), argument).within(self.unit)
    }
}

//! Subsets: *n* cells of a unit with *n* candidates between them, or *n* digits with *n* places.

use std::ops::ControlFlow::{self, Break, Continue};

use super::locked_sets::each_locked_set;
use crate::bits::Nine;
use crate::candidate::Candidate;
use crate::changes::Changes;
use crate::finding::{Description, Effect, Finding};
use crate::geometry::Unit;
use crate::marks::Marks;
use crate::technique::Technique;
use crate::words;

/// These digits fill these spots of the unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset {
    unit: Unit,
    spots: Nine,
    digits: Nine,
    is_hidden: bool,
    /// For a direct step, the digit that is left with one place.
    single: Option<usize>,
}

/// Naked or hidden pairs, triples or quads.
pub(crate) fn find(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
) -> Option<Finding<Subset>> {
    let search = each_subset(marks, changes, technique, |subset| {
        let Subset { unit, spots, digits, is_hidden, .. } = subset;
        let (from, lost) =
            if is_hidden { (spots, Nine::ALL - digits) } else { (Nine::ALL - spots, digits) };
        if !lost.iter().any(|digit| marks.spots(unit)[digit].intersects(from)) {
            return Continue(());
        }
        let gone = marks.present(unit.cells_at(from), lost);
        Break(Finding::new(technique, Effect::Remove(gone), subset))
    });
    search.break_value()
}

/// A hidden subset that leaves another digit one place in the same unit.
pub(crate) fn direct(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
) -> Option<Finding<Subset>> {
    let search = each_subset(marks, changes, technique, |subset| {
        for (digit, &spots) in marks.spots(subset.unit).iter().enumerate() {
            if let Some(spot) = (spots - subset.spots).single().filter(|_| spots.has_several()) {
                let effect = Effect::Place(Candidate::new(subset.unit.cell(spot), digit));
                let reason = Subset { single: Some(digit), ..subset };
                return Break(Finding::new(technique, effect, reason));
            }
        }
        Continue(())
    });
    search.break_value()
}

fn each_subset<T>(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
    mut visit: impl FnMut(Subset) -> ControlFlow<T>,
) -> ControlFlow<T> {
    use Technique::*;
    let is_hidden = !matches!(technique, NakedPair | NakedTriple | NakedQuad);
    let size = match technique {
        NakedPair | HiddenPair | DirectHiddenPair => 2,
        NakedTriple | HiddenTriple | DirectHiddenTriple => 3,
        _ => 4,
    };
    for unit in changes.units().filter(|&unit| marks.open_in(unit) > size) {
        let sets = if is_hidden { *marks.spots(unit) } else { marks.digits_by_spot(unit) };
        each_locked_set(&sets, size, |chosen, union| {
            let (digits, spots) = if is_hidden { (chosen, union) } else { (union, chosen) };
            visit(Subset { unit, spots, digits, is_hidden, single: None })
        })?;
    }
    Continue(())
}

impl Subset {
    pub(crate) fn describe(&self) -> Description {
        let (cells, unit) = (self.unit.cells_at(self.spots), self.unit.name());
        let (names, digits) = (words::cells(cells, "and"), words::digits(self.digits, "and"));
        let mut argument = if self.is_hidden {
            format!("in {unit}, {digits} can go only in {names} and must fill them")
        } else {
            format!("in {unit}, {names} can hold only {digits} and must use them up")
        };
        if let Some(digit) = self.single {
            argument += &format!(", which leaves {} one place", digit + 1);
        }
        Description::new(cells, self.digits, argument).within([self.unit])
    }
}

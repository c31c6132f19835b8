//! Subsets: *n* cells of a unit with *n* candidates between them, or *n* digits with *n* places.

use super::locked_sets::find_locked_set;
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
    let subset = first_subset(marks, changes, technique, &|subset| {
        let (from, lost) = subset.excluded();
        lost.iter().any(|digit| marks.spots(subset.unit)[digit].intersects(from))
    })?;
    let (from, lost) = subset.excluded();
    let gone = marks.present(subset.unit.cells_at(from), lost);
    Some(Finding::new(technique, Effect::Remove(gone), subset))
}

/// A hidden subset that leaves another digit one place in the same unit.
pub(crate) fn direct(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
) -> Option<Finding<Subset>> {
    let subset = first_subset(marks, changes, technique, &|it| it.single_left(marks).is_some())?;
    let single = subset.single_left(marks)?;
    let reason = Subset { single: Some(single.indices().1), ..subset };
    Some(Finding::new(technique, Effect::Place(single), reason))
}

fn first_subset(
    marks: &Marks,
    changes: Changes,
    technique: Technique,
    is_useful: &dyn Fn(Subset) -> bool,
) -> Option<Subset> {
    use Technique::*;
    let is_hidden = !matches!(technique, NakedPair | NakedTriple | NakedQuad);
    let size = match technique {
        NakedPair | HiddenPair | DirectHiddenPair => 2,
        NakedTriple | HiddenTriple | DirectHiddenTriple => 3,
        _ => 4,
    };
    for unit in Unit::all() {
        if marks.open_in(unit) <= size || !changes.cells.intersects(unit.cells()) {
            continue;
        }
        let sets = if is_hidden { *marks.spots(unit) } else { marks.digits_by_spot(unit) };
        let subset = |chosen, union| {
            let (digits, spots) = if is_hidden { (chosen, union) } else { (union, chosen) };
            Subset { unit, spots, digits, is_hidden, single: None }
        };
        let found = find_locked_set(&sets, size, &|chosen, union| is_useful(subset(chosen, union)));
        if let Some((chosen, union)) = found {
            return Some(subset(chosen, union));
        }
    }
    None
}

impl Subset {
    /// The spots that lose candidates, and the digits that they lose.
    fn excluded(&self) -> (Nine, Nine) {
        let Self { spots, digits, .. } = *self;
        if self.is_hidden { (spots, Nine::ALL - digits) } else { (Nine::ALL - spots, digits) }
    }

    /// The first digit with several places in the unit, of which just one is outside the subset.
    fn single_left(&self, marks: &Marks) -> Option<Candidate> {
        for (digit, &spots) in marks.spots(self.unit).iter().enumerate() {
            if let Some(spot) = (spots - self.spots).single().filter(|_| spots.has_several()) {
                return Some(Candidate::new(self.unit.cell(spot), digit));
            }
        }
        None
    }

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
        Description::new(cells, self.digits, argument).within(&[self.unit])
    }
}

//! One step of an explanation, as data and as a sentence.

use std::fmt;

use ninefold_core::{Cell, DigitSet, UnitName};
use smallvec::SmallVec;

use crate::candidate::Candidate;
use crate::chain::Chain;
use crate::finding::{Effect, Finding};
use crate::marks::Marks;
use crate::rating::Rating;
use crate::reason::Reason;
use crate::technique::Technique;
use crate::words;

/// One deduction: it either places a digit or eliminates candidates.
///
/// It is displayed as a sentence that gives the whole argument, such as
/// `Naked single: 5 is the last candidate in r4c7, so r4c7 is 5.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    rating: Rating,
    cells: Vec<Cell>,
    digits: DigitSet,
    units: Vec<UnitName>,
    chains: Vec<Chain>,
    placement: Option<Candidate>,
    eliminations: SmallVec<[Candidate; 8]>,
    sentence: String,
}

impl Step {
    pub(crate) fn new(finding: &Finding<Reason>, marks: &Marks) -> Self {
        let description = finding.reason.describe(marks);
        let (placement, mut eliminations, conclusion) = match &finding.effect {
            Effect::Place(placed) => (Some(*placed), SmallVec::new(), words::claim(*placed, true)),
            Effect::Remove(gone) => {
                (None, gone.iter().collect(), format!("remove {}", words::removals(gone)))
            }
        };
        eliminations.sort_unstable();
        let (title, argument) = (finding.technique.title(), description.argument);
        let variant = description.type_number.map(|it| format!(" (type {it})")).unwrap_or_default();
        let pause = if argument.contains([',', ';']) { ';' } else { ',' };
        Self {
            technique: finding.technique,
            rating: finding.rating,
            cells: description.cells.iter().map(|cell| Cell::new(cell as u16)).collect(),
            digits: DigitSet::from_bits(description.digits.0.into()),
            units: description.units.iter().map(|unit| unit.name()).collect(),
            chains: description.chains,
            placement,
            eliminations,
            sentence: format!("{title}{variant}: {argument}{pause} so {conclusion}."),
        }
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this step is, counting the size of its pattern or chains.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The cells that the step rests on, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The digits that the step rests on.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The units that define the pattern, if it has any.
    pub fn units(&self) -> &[UnitName] {
        &self.units
    }

    /// The chains that the step rests on: one for each case, or each side of a contradiction.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// The digit placed. Placing it also takes it from the cell's peers.
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The candidates eliminated, in reading order. A step that places a digit lists none.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

//! One step of an explanation, as data and as a sentence.

use std::fmt;

use ninefold_core::{Cell, DigitSet, UnitName};
use smallvec::SmallVec;

use crate::finding::{Effect, Finding};
use crate::marks::Marks;
use crate::{Candidate, Rating, Technique, words};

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
    pub(crate) fn new(finding: &Finding, marks: &Marks) -> Self {
        let account = finding.reason.account(marks);
        let (placement, mut eliminations, conclusion) = match &finding.effect {
            Effect::Place(placed) => (Some(*placed), SmallVec::new(), words::claim(*placed, true)),
            Effect::Remove(gone) => {
                (None, gone.iter().collect(), format!("remove {}", words::removals(gone)))
            }
        };
        eliminations.sort_unstable();
        let (title, argument) = (finding.technique.title(), account.argument);
        let variant = account.type_number.map(|it| format!(" (type {it})")).unwrap_or_default();
        let pause = if argument.contains([',', ';']) { ';' } else { ',' };
        Self {
            technique: finding.technique,
            rating: finding.rating,
            cells: account.cells.iter().map(|cell| Cell::new(cell as u16)).collect(),
            digits: DigitSet::from_bits(account.digits.0.into()),
            units: account.units.iter().map(|unit| unit.name()).collect(),
            chains: account.chains,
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

/// A line of reasoning from an assumption to a conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub(crate) Vec<Inference>);

impl Chain {
    /// The assumption, then what follows from it. The last is the conclusion.
    pub fn inferences(&self) -> &[Inference] {
        &self.0
    }
}

/// A statement in a [`Chain`] that a cell does, or does not, hold a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub(crate) candidate: Candidate,
    pub(crate) holds: bool,
    pub(crate) parents: SmallVec<[usize; 2]>,
}

impl Inference {
    /// The cell and digit.
    pub fn candidate(&self) -> Candidate {
        self.candidate
    }

    /// Whether the cell holds the digit.
    pub fn holds(&self) -> bool {
        self.holds
    }

    /// The indices in the chain of the earlier inferences that this one follows from.
    pub fn parents(&self) -> &[usize] {
        &self.parents
    }
}

//! One step of an explanation, as data and as a sentence.

use std::fmt::{self, Write};

use ninefold_core::{Cell, DigitSet, UnitName};

use crate::candidate::Candidate;
use crate::chain::Chain;
use crate::finding::{Description, Effect, Finding};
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
    eliminations: Vec<Candidate>,
    sentence: String,
}

impl Step {
    pub(crate) fn new(finding: &Finding<Reason>, marks: &Marks) -> Self {
        let description = finding.reason.describe(marks);
        let (placement, eliminations) = match &finding.effect {
            Effect::Place(placed) => (Some(*placed), Vec::new()),
            Effect::Remove(gone) => (None, gone.to_vec()),
        };
        let sentence = sentence(finding, &description).expect("writing to a string does not fail");
        let (mut cells, mut units) = (Vec::new(), Vec::new());
        for cell in description.cells.iter() {
            cells.push(Cell::new(cell as u16));
        }
        for unit in &description.units {
            units.push(unit.name());
        }
        Self {
            technique: finding.technique,
            rating: finding.rating,
            cells,
            digits: DigitSet::from_bits(description.digits.0.into()),
            units,
            chains: description.chains,
            placement,
            eliminations,
            sentence,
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

/// The technique, the argument and the conclusion.
fn sentence(finding: &Finding<Reason>, description: &Description) -> Result<String, fmt::Error> {
    let argument = &description.argument;
    let mut text = String::with_capacity(argument.len() + 64);
    text += finding.technique.title();
    if let Some(number) = description.type_number {
        write!(text, " (type {number})")?;
    }
    let has_pauses = argument.as_bytes().contains(&b',') || argument.as_bytes().contains(&b';');
    text += ": ";
    text += argument;
    text += if has_pauses { "; so " } else { ", so " };
    match &finding.effect {
        Effect::Place(placed) => write!(text, "{}.", words::claim(*placed, true))?,
        Effect::Remove(gone) => write!(text, "remove {}.", words::removals(gone))?,
    }
    Ok(text)
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

//! What a search returns: enough to make the move, and to put it into words if asked.

use ninefold_core::CellSet;

use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates};
use crate::chain::Chain;
use crate::geometry::Unit;
use crate::marks::Marks;
use crate::rating::Rating;
use crate::technique::Technique;

/// A step before it is described. Rating never goes further than this.
#[derive(Clone, Debug)]
pub(crate) struct Finding<R> {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) effect: Effect,
    /// The pattern or the chains that the step rests on.
    pub(crate) reason: R,
}

/// What a step changes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Place(Candidate),
    Remove(Candidates),
}

/// The reason for a step, described: what it involves, and the argument up to the conclusion.
#[derive(Debug, Default)]
pub(crate) struct Description {
    pub(crate) cells: CellSet,
    pub(crate) digits: Nine,
    pub(crate) units: Vec<Unit>,
    pub(crate) chains: Vec<Chain>,
    /// Which of a technique's numbered types this is, if it has them.
    pub(crate) type_number: Option<u8>,
    pub(crate) argument: String,
}

impl<R> Finding<R> {
    pub(crate) fn new(technique: Technique, effect: Effect, reason: R) -> Self {
        Self { technique, rating: technique.rating(), effect, reason }
    }

    /// A finding that removes candidates, unless there are none to remove.
    pub(crate) fn removing(technique: Technique, gone: Candidates, reason: R) -> Option<Self> {
        (!gone.is_empty()).then(|| Self::new(technique, Effect::Remove(gone), reason))
    }

    /// The same finding, rated higher by some tenths.
    pub(crate) fn harder(self, tenths: usize) -> Self {
        Self { rating: self.rating.plus(tenths), ..self }
    }

    /// The same finding, with its reason converted.
    pub(crate) fn map<S>(self, convert: impl FnOnce(R) -> S) -> Finding<S> {
        let Self { technique, rating, effect, reason } = self;
        Finding { technique, rating, effect, reason: convert(reason) }
    }
}

impl Effect {
    pub(crate) fn apply(&self, marks: &mut Marks) {
        match self {
            Self::Place(candidate) => marks.place(*candidate),
            Self::Remove(gone) => {
                for (digit, cells) in gone.0.iter().enumerate() {
                    cells.iter().for_each(|cell| marks.remove(Candidate::new(cell, digit)));
                }
            }
        }
    }
}

impl Description {
    pub(crate) fn new(cells: CellSet, digits: Nine, argument: String) -> Self {
        Self { cells, digits, argument, ..Self::default() }
    }

    pub(crate) fn within(mut self, units: &[Unit]) -> Self {
        self.units.extend_from_slice(units);
        self
    }
}

//! What a search returns: enough to make the move, and to put it into words if asked.

use ninefold_core::CellSet;

use crate::bits::Nine;
use crate::candidate::{Candidate, Candidates};
use crate::chains::Proof;
use crate::geometry::Unit;
use crate::marks::Marks;
use crate::patterns::{Aligned, Fish, Grave, Locked, Loop, Single, Subset, Wing};
use crate::{Chain, Rating, Technique};

/// A step before it is described. Rating never goes further than this.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) effect: Effect,
    pub(crate) reason: Reason,
}

/// What a step changes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Place(Candidate),
    Remove(Candidates),
}

/// The pattern that a step rests on.
#[derive(Clone, Debug)]
pub(crate) enum Reason {
    Single(Single),
    Locked(Locked),
    Subset(Subset),
    Fish(Fish),
    Wing(Wing),
    Loop(Loop),
    Grave(Grave),
    Aligned(Aligned),
    Chains(Proof),
}

/// A [`Reason`] described: what it involves, and the argument up to the conclusion.
#[derive(Debug, Default)]
pub(crate) struct Account {
    pub(crate) cells: CellSet,
    pub(crate) digits: Nine,
    pub(crate) units: Vec<Unit>,
    pub(crate) chains: Vec<Chain>,
    /// Which of a technique's numbered types this is, if it has them.
    pub(crate) type_number: Option<u8>,
    pub(crate) argument: String,
}

impl Finding {
    pub(crate) fn new(technique: Technique, effect: Effect, reason: Reason) -> Self {
        Self { technique, rating: technique.rating(), effect, reason }
    }

    /// A finding that removes candidates, unless there are none to remove.
    pub(crate) fn removing(technique: Technique, gone: Candidates, reason: Reason) -> Option<Self> {
        (!gone.is_empty()).then(|| Self::new(technique, Effect::Remove(gone), reason))
    }

    /// The same finding, rated higher by some tenths.
    pub(crate) fn harder(self, tenths: usize) -> Self {
        Self { rating: self.rating.plus(tenths), ..self }
    }
}

impl Effect {
    pub(crate) fn apply(&self, marks: &mut Marks) {
        match self {
            Self::Place(candidate) => marks.place(*candidate),
            Self::Remove(gone) => gone.iter().for_each(|candidate| marks.remove(candidate)),
        }
    }
}

impl Reason {
    /// Describes the pattern, given the marks that it was found in.
    pub(crate) fn account(&self, marks: &Marks) -> Account {
        match self {
            Self::Single(single) => single.account(marks),
            Self::Locked(locked) => locked.account(marks),
            Self::Subset(subset) => subset.account(),
            Self::Fish(fish) => fish.account(marks),
            Self::Wing(wing) => wing.account(marks),
            Self::Loop(deadly) => deadly.account(),
            Self::Grave(grave) => grave.account(),
            Self::Aligned(aligned) => aligned.account(marks),
            Self::Chains(proof) => proof.account(marks),
        }
    }
}

impl Account {
    pub(crate) fn new(cells: CellSet, digits: Nine, argument: String) -> Self {
        Self { cells, digits, argument, ..Self::default() }
    }

    pub(crate) fn within(mut self, units: impl IntoIterator<Item = Unit>) -> Self {
        self.units.extend(units);
        self
    }
}

//! The chains of a step, as data.

use crate::candidate::Candidate;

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
    pub(crate) parents: Vec<usize>,
    pub(crate) nested: Vec<Chain>,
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

    /// In a nested step, the inner chains that remove this candidate once its parents are gone.
    /// They have the form of a step's [chains](crate::Step::chains). Most inferences have none.
    pub fn nested(&self) -> &[Chain] {
        &self.nested
    }
}

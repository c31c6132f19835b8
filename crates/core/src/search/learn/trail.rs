//! What the search knows, in the order that it found out, and why.

use alloc::{vec, vec::Vec};

use super::cover::Group;
use super::fact::{Candidate, Fact};
use super::nogoods::NogoodId;

/// Why a fact holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is a guess, or is taken on trust until the guesses before it are undone.
    Assumed,
    /// The candidate shares a group with this one, which is placed.
    Rival(Candidate),
    /// The candidate is the last one left in this group.
    Single(Group),
    /// What is left of this group lies in the overlap with this index.
    Locked(Group, u16),
    /// Every other fact of this nogood holds.
    Nogood(NogoodId),
}

/// The facts that hold. A fact's *level* is the number of guesses that it may depend on.
pub(super) struct Trail {
    facts: Vec<Fact>,
    /// Where each guess is in `facts`.
    guesses: Vec<usize>,
    /// For each candidate, the level and reason of the latest fact about it.
    origins: Vec<(u16, Reason)>,
}

impl Trail {
    pub(super) fn new(cells: usize) -> Self {
        let origins = vec![(0, Reason::Assumed); cells * Candidate::PER_CELL];
        Self { facts: Vec::with_capacity(4 * cells), guesses: Vec::new(), origins }
    }

    pub(super) fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The number of guesses in force.
    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    pub(super) fn level_of(&self, fact: Fact) -> usize {
        self.origins[fact.candidate().index()].0.into()
    }

    pub(super) fn reason(&self, fact: Fact) -> Reason {
        self.origins[fact.candidate().index()].1
    }

    pub(super) fn last_guess(&self) -> Option<Fact> {
        self.guesses.last().map(|&index| self.facts[index])
    }

    #[inline]
    pub(super) fn push(&mut self, fact: Fact, reason: Reason) {
        self.origins[fact.candidate().index()] = (self.level() as u16, reason);
        self.facts.push(fact);
    }

    /// Makes the next fact a guess.
    pub(super) fn open_level(&mut self) {
        self.guesses.push(self.facts.len());
    }

    /// Drops the facts above `level`, which is below the current one.
    pub(super) fn back_to(&mut self, level: usize) {
        self.facts.truncate(self.guesses[level]);
        self.guesses.truncate(level);
    }
}

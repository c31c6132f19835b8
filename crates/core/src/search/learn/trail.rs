//! What the search knows, in the order that it found out, and why.

use alloc::{vec, vec::Vec};
use core::iter;

use crate::puzzle::cover::Group;
pub(super) use crate::search::fact::Fact;

/// A nogood's index.
pub(super) type NogoodId = u32;

/// Why a variable lost some values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(feature = "rules"),
    expect(dead_code, reason = "only rules give `Pointing`, `Pair` and `Constraint`")
)]
pub(super) enum Reason {
    /// It is a guess, or is taken on trust until the guesses before it are undone.
    Assumed,
    /// This peer holds the digit.
    Peer(u16),
    /// The cell is the last place of this group.
    Single(Group),
    /// The places of this group lie in the overlap with this index.
    Locked(Group, u16),
    /// The cell sees every place of this group.
    Pointing(Group),
    /// Every other fact of this nogood holds.
    Nogood(NogoodId),
    /// By the pair table with this index, nothing left in this other cell goes with the digits.
    Pair(u16, u32),
    /// The constraint with this index rules the values out.
    Constraint(u32),
}

/// A contradiction.
#[derive(Clone, Copy, Debug)]
pub(super) enum DeadEnd {
    /// For this reason, this variable would lose its last values.
    NoValue(u16, Reason),
    /// This group has no place left.
    NoPlace(Group),
    /// The constraint with this index cannot be met.
    #[cfg_attr(not(feature = "rules"), expect(dead_code, reason = "only rules have constraints"))]
    Broken(u32),
    /// Some groups have too few places between them.
    Hall,
}

/// One narrowing of one variable. Its *level* is the number of guesses that it may depend on.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) variable: u16,
    pub(super) level: u16,
    /// The index of the variable's step before this one, or 0.
    earlier: u32,
    pub(super) removed: u32,
    pub(super) reason: Reason,
}

pub(super) struct Trail {
    /// The first is a blank, so that an index of 0 can mean "none".
    steps: Vec<Step>,
    /// Where each guess is in `steps`.
    guesses: Vec<usize>,
    /// For each variable, the index of its latest step.
    latest: Vec<u32>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Self {
        let mut steps = Vec::with_capacity(6 * variables);
        steps.push(Step { variable: 0, level: 0, earlier: 0, removed: 0, reason: Reason::Assumed });
        Self { steps, guesses: Vec::with_capacity(32), latest: vec![0; variables] }
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The index that the next step will have.
    pub(super) fn end(&self) -> usize {
        self.steps.len()
    }

    /// The number of guesses in force.
    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The variable of the step at `index`, unless a later step has narrowed it again.
    #[inline]
    pub(super) fn last_changed_at(&self, index: usize) -> Option<usize> {
        let variable = usize::from(self.steps[index].variable);
        (self.latest[variable] as usize == index).then_some(variable)
    }

    /// The steps of `variable` with their indices, the latest first.
    #[inline]
    pub(super) fn history(&self, variable: usize) -> impl Iterator<Item = (usize, &Step)> {
        let mut next = self.latest[variable] as usize;
        iter::from_fn(move || {
            let (index, step) = (next, &self.steps[next]);
            next = step.earlier as usize;
            (index != 0).then_some((index, step))
        })
    }

    /// The index of the step that made `fact` hold, or 0 if it held from the start.
    #[inline]
    pub(super) fn time_of(&self, fact: Fact) -> usize {
        let mut steps = self.history(fact.variable());
        steps.find(|(_, step)| step.removed & fact.values != 0).map_or(0, |(time, _)| time)
    }

    /// What the last guess eliminated.
    pub(super) fn last_guess(&self) -> Option<Fact> {
        let step = self.steps[*self.guesses.last()?];
        Some(Fact { variable: step.variable, values: step.removed })
    }

    #[inline]
    pub(super) fn push(&mut self, variable: usize, removed: u32, reason: Reason) {
        let earlier = core::mem::replace(&mut self.latest[variable], self.steps.len() as u32);
        let (variable, level) = (variable as u16, self.level() as u16);
        self.steps.push(Step { variable, level, earlier, removed, reason });
    }

    /// Makes the next step a guess.
    pub(super) fn open_level(&mut self) {
        self.guesses.push(self.steps.len());
    }

    /// Drops the steps above `level`, which is below the current one.
    pub(super) fn back_to(&mut self, level: usize) {
        for step in self.steps[self.guesses[level]..].iter().rev() {
            self.latest[usize::from(step.variable)] = step.earlier;
        }
        self.steps.truncate(self.guesses[level]);
        self.guesses.truncate(level);
    }
}

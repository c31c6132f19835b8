//! What a propagator over several variables must do, and what it is given to do it with.

use alloc::vec::Vec;

use super::peers::Peers;
use crate::puzzle::cover::Cover;
use crate::search::learn::position::Position;
use crate::search::learn::trail::{DeadEnd, Fact, Reason};

pub(super) trait Constraint: Send + Sync {
    /// The variables whose changes may let it conclude more.
    fn variables(&self) -> &[u16];

    /// Eliminates values that cannot meet the constraint, and says whether it can go without another
    /// run on its own results. It need not find them all, but it must fail when every variable has
    /// one value and they break it.
    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, DeadEnd>;

    /// Gives facts that held when it made `lost` hold, or when it failed, and that suffice for that.
    /// The fewer they are, the more is learned. All that was known of its variables always suffices.
    fn explain(&self, _lost: Option<Fact>, _peers: &Peers, causes: &mut Causes<'_>) {
        causes.add_all(self.variables(), !0);
    }
}

/// The position, as one constraint reads and narrows it.
pub(super) struct Scope<'a> {
    pub(super) cover: &'a Cover,
    pub(super) peers: &'a mut Peers,
    pub(super) position: &'a mut Position,
    /// The constraint's index.
    pub(super) index: u32,
}

impl Scope<'_> {
    #[inline]
    pub(super) fn values(&self, variable: u16) -> u32 {
        self.position.values[usize::from(variable)]
    }

    /// Leaves `variable` only those of its values that are in `kept`.
    #[inline]
    pub(super) fn keep(&mut self, variable: u16, kept: u32) -> Result<(), DeadEnd> {
        self.position.restrict(self.cover, variable.into(), kept, Reason::Constraint(self.index))
    }

    /// Takes a digit that one of `cells` must hold from the cells that see all its places there.
    #[inline]
    pub(super) fn point(&mut self, cells: &[u16], digit: usize) -> Result<(), DeadEnd> {
        let mut targets = self.peers.holders(digit);
        for &cell in cells {
            targets =
                targets & self.peers.seen_if(self.values(cell) >> digit & 1 == 1, cell.into());
        }
        self.peers.eliminate(
            self.cover,
            self.position,
            targets,
            digit,
            Reason::Constraint(self.index),
        )
    }

    /// `needed` of the `cells` whose values pass `is_able` must hold one of `digits`. It fails if
    /// there are fewer such cells, and narrows them all if there are just that many.
    pub(super) fn fill(
        &mut self,
        cells: &[u16],
        needed: usize,
        digits: u32,
        is_able: &dyn Fn(u32) -> bool,
    ) -> Result<(), DeadEnd> {
        let able = cells.iter().filter(|&&cell| is_able(self.values(cell))).count();
        if able < needed {
            return Err(self.broken());
        }
        for &cell in cells.iter().filter(|_| able == needed) {
            if is_able(self.values(cell)) {
                self.keep(cell, digits)?;
            }
        }
        Ok(())
    }

    pub(super) fn broken(&self) -> DeadEnd {
        DeadEnd::Broken(self.index)
    }
}

/// The position as it was before some step, and the list of that step's causes.
pub(in crate::search::learn) struct Causes<'a> {
    position: &'a Position,
    time: usize,
    facts: &'a mut Vec<Fact>,
}

impl<'a> Causes<'a> {
    pub(in crate::search::learn) fn new(
        position: &'a Position,
        time: usize,
        facts: &'a mut Vec<Fact>,
    ) -> Self {
        Self { position, time, facts }
    }

    #[inline]
    pub(super) fn values(&self, variable: u16) -> u32 {
        self.position.values_before(variable.into(), self.time)
    }

    /// The values that `variable` had before any guess.
    #[inline]
    pub(super) fn first_values(&self, variable: u16) -> u32 {
        self.position.saved_at(0).0[usize::from(variable)]
    }

    /// Adds the cause that `variable` had lost these values, as it must have.
    #[inline]
    pub(super) fn add(&mut self, variable: u16, values: u32) {
        self.facts.push(Fact { variable, values });
    }

    /// Adds as causes whichever of these values each variable had lost.
    pub(super) fn add_all(&mut self, variables: &[u16], values: u32) {
        for &variable in variables {
            self.add(variable, values & !self.values(variable));
        }
    }
}

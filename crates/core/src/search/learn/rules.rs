//! A puzzle's [variant rules](crate::search::rules), with each elimination recorded on the trail.
//!
//! A constraint runs on a copy of the values, and what it removed is then recorded with only its
//! index for a reason. It is asked for its causes if a dead end comes of it.

use alloc::vec::Vec;
use core::mem;

use fearless_simd::Level;

use super::position::{Position, SETTLED};
use super::trail::{DeadEnd, Fact, Reason};
use crate::Puzzle;
use crate::puzzle::bits::{at_most_one, at_most_two, bits, without_first};
use crate::puzzle::cover::Cover;
pub(super) use crate::search::rules::with_whole_units;
use crate::search::rules::{Causes, CellMask, Holders, Propagators};

pub(super) struct Rules {
    propagators: Propagators,
    /// The copy of the values. It is up to date with the steps that have been seen.
    values: Vec<u16>,
    holders: Holders,
    /// The holders from before each guess.
    saved: Vec<Holders>,
    /// How many of the trail's steps the rules have seen, or 0 before they have seen the givens.
    seen: usize,
}

impl Rules {
    /// The rules of `puzzle`, if it has any. `values` has each cell's candidates. The rules narrow
    /// them, and add their own variables.
    pub(super) fn of(puzzle: &Puzzle, cover: &Cover, values: &mut Vec<u32>) -> Option<Self> {
        puzzle.has_rules().then(|| {
            let (propagators, own) = Propagators::new(puzzle, cover, Level::baseline());
            *values = own.iter().map(|&values| values.into()).collect();
            let holders = [CellMask::of(0..cover.cells()); _];
            Self { propagators, values: own, holders, saved: Vec::new(), seen: 0 }
        })
    }

    /// Adds the sums that are worth finding only for a long search. It does so once.
    pub(super) fn add_late_sums(&mut self) {
        self.propagators.add_late_sums(&self.values);
    }

    pub(super) fn priorities(&self) -> Vec<u32> {
        self.propagators.priorities()
    }

    /// Notes that a guess is about to be made.
    pub(super) fn open_level(&mut self) {
        self.saved.push(self.holders);
    }

    /// Notes that the trail has been cut back.
    pub(super) fn rewind(&mut self, position: &Position) {
        let level = position.trail.level();
        (self.holders, self.seen) = (self.saved[level], position.trail.end());
        self.saved.truncate(level);
        self.copy_values(position);
        self.propagators.queue.clear();
    }

    fn copy_values(&mut self, position: &Position) {
        self.values.iter_mut().zip(&position.values).for_each(|(own, &new)| *own = new as u16);
    }

    /// Applies singles and the rules until they run dry.
    #[inline(never)]
    pub(super) fn apply(&mut self, cover: &Cover, position: &mut Position) -> Result<(), DeadEnd> {
        if self.seen == 0 {
            self.seen = 1;
            self.copy_values(position);
            (0..cover.cells()).try_for_each(|cell| self.follow_pairs(cover, position, cell))?;
        }
        loop {
            while self.seen < position.trail.end() {
                self.seen += 1;
                let Some(variable) = position.trail.last_changed_at(self.seen - 1) else {
                    continue;
                };
                // If the copy has the change already, a constraint made it and has woken the others.
                let values = position.values[variable] as u16;
                if mem::replace(&mut self.values[variable], values) != values {
                    self.propagators.queue.wake(self.propagators.watchers[variable]);
                }
                if variable < cover.cells() {
                    self.follow_pairs(cover, position, variable)?;
                }
            }
            if !position.agenda.singles.is_empty() {
                position.place_singles(cover)?;
                continue;
            }
            let Some(run) = self.propagators.run_next(&mut self.values, &mut self.holders) else {
                return Ok(());
            };
            if run.has_narrowed {
                self.record(cover, position, run.index)?;
            }
            run.result.map_err(|_| DeadEnd::Broken(run.index as u32))?;
        }
    }

    /// Records what a constraint has removed from the copy. A removal can only be explained by
    /// earlier ones, so a combination's choice comes first, then its own cells, and then the others.
    fn record(&self, cover: &Cover, position: &mut Position, index: usize) -> Result<(), DeadEnd> {
        let own = self.propagators.variables(index).iter().rev().map(|&own| usize::from(own));
        own.chain(0..cover.cells()).try_for_each(|variable| {
            let kept = self.values[variable].into();
            position.restrict(cover, variable, kept, Reason::Constraint(index as u32))
        })
    }

    /// Draws the conclusions for single cells from a change in `cell`.
    fn follow_pairs(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        cell: usize,
    ) -> Result<(), DeadEnd> {
        let digits = position.values[cell];
        if at_most_one(digits) {
            let (seen, digit) = (self.propagators.peers.seen_by(cell), digits.trailing_zeros());
            self.eliminate(cover, position, seen, digit as usize, Reason::Peer(cell as u16))?;
        }
        let pairs = &self.propagators.pairs;
        pairs.arcs(cell).iter().try_for_each(|arc| {
            let reason = Reason::Pair(cell as u16, arc.lookup);
            position.restrict(cover, arc.to.into(), pairs.partners(arc.lookup, digits), reason)
        })
    }

    /// Takes `digit` from those of `cells` that have it.
    fn eliminate(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        cells: CellMask,
        digit: usize,
        reason: Reason,
    ) -> Result<(), DeadEnd> {
        let cells = cells & self.holders[digit];
        self.holders[digit] = self.holders[digit] - cells;
        cells.iter().try_for_each(|cell| position.restrict(cover, cell, !(1 << digit), reason))
    }

    /// A digit with two or three places in a unit leaves the cells that see them all.
    #[inline(never)]
    pub(super) fn apply_pointing(
        &mut self,
        cover: &Cover,
        position: &mut Position,
    ) -> Result<(), DeadEnd> {
        for unit in 0..cover.units() {
            for digit in bits(mem::take(&mut position.agenda.narrowed[unit])) {
                let group = cover.group(unit, digit);
                let places = position.places(group);
                if (places & SETTLED == 0) & (places != 0) & at_most_two(without_first(places)) {
                    let peers = &self.propagators.peers;
                    let others = self.holders[digit] - peers.units[unit];
                    let targets = cover
                        .members(unit, places)
                        .fold(others, |all, cell| all & peers.seen_by(cell));
                    self.eliminate(cover, position, targets, digit, Reason::Pointing(group))?;
                }
            }
        }
        Ok(())
    }

    /// Adds to `facts` those for which a constraint cannot be met.
    pub(super) fn explain_broken(&self, index: u32, position: &Position, facts: &mut Vec<Fact>) {
        let time = position.trail.end();
        self.propagators.explain(index as usize, None, &mut Past { position, time, facts });
    }

    /// Adds to `facts` those for which a rule made `lost` hold, before the step at `time`.
    #[inline(never)]
    pub(super) fn explain(
        &self,
        cover: &Cover,
        position: &Position,
        reason: Reason,
        lost: Fact,
        time: usize,
        facts: &mut Vec<Fact>,
    ) {
        let Propagators { peers, pairs, .. } = &self.propagators;
        match reason {
            Reason::Pointing(group) => {
                let cells = cover.members(cover.unit_and_digit(group).0, cover.all_slots());
                let unseen = cells.filter(|&cell| !peers.sees(lost.variable(), cell));
                facts.extend(unseen.map(|cell| Fact::new(cell, lost.values)));
            }
            Reason::Pair(variable, table) => {
                facts.push(Fact { variable, values: pairs.supporters(table, lost.values) });
            }
            Reason::Constraint(index) => {
                let mut past = Past { position, time, facts };
                self.propagators.explain(index as usize, Some(lost), &mut past);
            }
            _ => facts.push(lost),
        }
    }
}

/// The position as it was before the step at `time`, and the list of that step's causes.
struct Past<'a> {
    position: &'a Position,
    time: usize,
    facts: &'a mut Vec<Fact>,
}

impl Causes for Past<'_> {
    fn values(&self, variable: u16) -> u32 {
        self.position.values_before(variable.into(), self.time)
    }

    fn first_values(&self, variable: u16) -> u32 {
        self.position.saved_at(0).0[usize::from(variable)]
    }

    fn add(&mut self, variable: u16, values: u32) {
        self.facts.push(Fact { variable, values });
    }
}

//! A puzzle's variant rules, restated for the search.
//!
//! Every kind of rule comes down to a few general ones ([`model`]):
//!
//! | Propagator | Says | Serves |
//! |---|---|---|
//! | [`peers`] | Two cells differ | Cages, anti-knight, anti-king |
//! | [`pairs`] | Two cells fit a table | Dots, thermometers, whispers, clones, indexing |
//! | [`combination`] | Distinct cells hold one of a few sets of digits | Cages, renban, nabner |
//! | [`sum`] | A weighted sum | Arrows, little killers, region sums, zippers |
//! | [`required`], [`same_digits`], [`line_ends`], [`segment`], [`skyscraper`] | One rule or two each | |
//!
//! Sums that follow from the stated ones are added too ([`mod@derive`], [`merge`]).
//!
//! A propagator records only that it acted. It is asked for its causes if a dead end comes of it.

mod cell_mask;
mod combination;
mod constraint;
mod derive;
mod digit_sets;
mod equation;
mod line_ends;
mod merge;
mod model;
mod pairs;
mod peers;
mod required;
mod same_digits;
mod segment;
mod skyscraper;
mod sum;

use alloc::{boxed::Box, vec, vec::Vec};

use self::constraint::{Causes, Constraint, Scope};
use self::equation::Equation;
use self::model::Model;
pub(super) use self::model::with_whole_units;
use self::pairs::Pairs;
use self::peers::Peers;
use super::position::Position;
use super::trail::{DeadEnd, Fact, Reason, Trail};
use crate::Puzzle;
use crate::puzzle::bits::at_most_one;
use crate::puzzle::cover::Cover;

pub(super) struct Rules {
    peers: Peers,
    pairs: Pairs,
    constraints: Vec<Box<dyn Constraint>>,
    /// The stated sums, until they have been merged.
    equations: Vec<Equation>,
    /// For each variable, the queue's slots that have a constraint on it.
    watchers: Vec<u128>,
    /// The slots whose constraints have a variable that has changed since they ran. Constraints take
    /// the slots in turn, so they share them only if there are more than [`SLOTS`].
    waiting: u128,
    /// The slots that the current round has yet to reach.
    round: u128,
    /// How many of the trail's steps the rules have seen, or 0 before they have seen the givens.
    seen: usize,
}

const SLOTS: usize = u128::BITS as usize;

impl Rules {
    /// The rules of `puzzle`, if it has any. `values` has each cell's candidates. The rules narrow
    /// them, and add their own variables.
    pub(super) fn of(puzzle: &Puzzle, cover: &Cover, values: &mut Vec<u32>) -> Option<Self> {
        puzzle.has_rules().then(|| Self::new(puzzle, cover, values))
    }

    fn new(puzzle: &Puzzle, cover: &Cover, values: &mut Vec<u32>) -> Self {
        let Model { peers, tables, pairs, constraints, equations, values, .. } =
            Model::new(puzzle, cover, values);
        let (pairs, watchers) = (Pairs::new(cover.cells(), &tables, &pairs), vec![0; values.len()]);
        let mut rules =
            Self { peers, pairs, constraints, equations, watchers, waiting: 0, round: 0, seen: 0 };
        rules.watch_from(0);
        rules
    }

    /// Wakes the constraints from this index on, now and whenever their variables change.
    fn watch_from(&mut self, first: usize) {
        for (index, constraint) in self.constraints.iter().enumerate().skip(first) {
            let slot = 1 << (index % SLOTS);
            self.waiting |= slot;
            constraint
                .variables()
                .iter()
                .for_each(|&variable| self.watchers[usize::from(variable)] |= slot);
        }
    }

    /// Adds the sums that are worth finding only for a long search. It does so once.
    pub(super) fn add_merged_sums(&mut self, position: &Position) {
        let (known, stated) = (self.constraints.len(), core::mem::take(&mut self.equations));
        for sum in merge::merged_sums(&stated, &self.peers, &position.values) {
            self.constraints.push(Box::new(sum));
        }
        self.watch_from(known);
    }

    /// For each variable, how much the rules bear on it. A constraint is shared among its variables.
    pub(super) fn priorities(&self) -> Vec<u32> {
        let from_pairs = |variable| 256 * (1 + self.pairs.count(variable) as u32);
        let mut priorities: Vec<u32> = (0..self.watchers.len()).map(from_pairs).collect();
        for variables in self.constraints.iter().map(|constraint| constraint.variables()) {
            for &variable in variables {
                let priority = &mut priorities[usize::from(variable)];
                *priority = (*priority + 8192 / variables.len() as u32).min(1 << 24);
            }
        }
        priorities
    }

    /// Notes that the trail has been cut back.
    pub(super) fn rewind(&mut self, trail: &Trail) {
        self.peers.back_to(trail.level());
        (self.seen, self.waiting) = (trail.end(), 0);
    }

    /// Notes that a guess is about to be made.
    pub(super) fn open_level(&mut self) {
        self.peers.open_level();
    }

    /// Applies singles and the rules until they run dry.
    pub(super) fn apply(&mut self, cover: &Cover, position: &mut Position) -> Result<(), DeadEnd> {
        if self.seen == 0 {
            self.seen = 1;
            (0..cover.cells()).try_for_each(|cell| self.follow_pairs(cover, position, cell))?;
        }
        // The steps before this one were made by a slot that need not see them.
        let (mut own_end, mut own_slot) = (0, 0);
        loop {
            while let Some(step) = position.trail.steps().get(self.seen) {
                let variable = usize::from(step.variable);
                self.waiting |= self.watchers[variable];
                self.seen += 1;
                if self.seen == own_end {
                    self.waiting &= !own_slot;
                }
                if position.trail.last_changed_at(self.seen - 1).is_some() {
                    self.follow_pairs(cover, position, variable)?;
                }
            }
            if !position.agenda.singles.is_empty() {
                position.place_singles(cover)?;
                continue;
            }
            let Some(slot) = self.next_slot() else { return Ok(()) };
            let mut is_done = self.constraints.len() <= slot + SLOTS;
            for index in (slot..self.constraints.len()).step_by(SLOTS) {
                let mut scope =
                    Scope { cover, peers: &mut self.peers, position, index: index as u32 };
                is_done &= self.constraints[index].propagate(&mut scope)?;
            }
            (own_end, own_slot) = (position.trail.end(), u128::from(is_done) << slot);
        }
    }

    /// Draws the conclusions for single cells from a change in `variable`.
    #[inline]
    fn follow_pairs(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        variable: usize,
    ) -> Result<(), DeadEnd> {
        if variable < cover.cells() {
            if at_most_one(position.values[variable]) {
                self.peers.clear_far_peers(cover, position, variable)?;
            }
            self.pairs.apply(cover, position, variable)?;
        }
        Ok(())
    }

    /// Takes the next waiting slot. Going round them all needs fewer runs than the cheapest first.
    #[inline]
    fn next_slot(&mut self) -> Option<usize> {
        let later = self.waiting & self.round;
        let slot = if later != 0 { later } else { self.waiting }.trailing_zeros() as usize;
        (slot < SLOTS).then(|| {
            self.round = !1 << slot;
            self.waiting &= !(1 << slot);
            slot
        })
    }

    /// Takes a digit from the cells that see all its places in some unit.
    pub(super) fn apply_pointing(
        &mut self,
        cover: &Cover,
        position: &mut Position,
    ) -> Result<(), DeadEnd> {
        self.peers.apply_pointing(cover, position)
    }

    /// Adds to `facts` those for which a constraint cannot be met.
    pub(super) fn explain_broken(&self, index: u32, position: &Position, facts: &mut Vec<Fact>) {
        let mut causes = Causes::new(position, position.trail.end(), facts);
        self.constraints[index as usize].explain(None, &self.peers, &mut causes);
    }

    /// Adds to `facts` those for which a rule made `lost` hold, before the step at `time`.
    pub(super) fn explain(
        &self,
        (cover, position): (&Cover, &Position),
        reason: Reason,
        lost: Fact,
        time: usize,
        facts: &mut Vec<Fact>,
    ) {
        match reason {
            Reason::Pointing(group) => {
                let cells = cover.members(cover.unit_and_digit(group).0, cover.all_slots());
                let unseen = cells.filter(|&cell| !self.peers.sees(lost.variable(), cell));
                facts.extend(unseen.map(|cell| Fact::new(cell, lost.values)));
            }
            Reason::Pair(variable, table) => {
                facts.push(Fact { variable, values: self.pairs.supporters(table, lost.values) });
            }
            Reason::Constraint(index) => {
                let mut causes = Causes::new(position, time, facts);
                self.constraints[index as usize].explain(Some(lost), &self.peers, &mut causes);
            }
            _ => facts.push(lost),
        }
    }
}

//! The nogoods learned so far: sets of facts that cannot all hold, each about another variable.
//!
//! A nogood has nothing to say while two of its facts do not hold. So it *watches* two such facts,
//! kept at its front, and sleeps until one of them comes to hold. Undoing a guess cannot make a
//! fact hold, so it leaves the watches as they are.

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use super::position::Position;
use super::trail::{DeadEnd, Fact, NogoodId, Reason, Trail};
use crate::puzzle::cover::Cover;
use crate::sort::sort_by_key;

/// The nogoods learned between one forgetting and the next: at first, and the increase. Those of
/// rules are longer and apply less often, so fewer are kept.
const INTERVALS: (usize, usize) = (1000, 100);
const INTERVALS_WITH_RULES: (usize, usize) = (400, 10);
const LAST_INTERVAL: usize = 10_000;

#[derive(Default)]
struct Nogood {
    /// Empty once it is forgotten.
    facts: Box<[Fact]>,
    /// The number of levels that its facts were on. The fewer, the more often it will apply.
    levels: usize,
    /// How many nogoods had been learned before it.
    serial: u64,
}

#[derive(Clone, Copy)]
struct Watch {
    /// The values in the watched fact.
    values: u32,
    id: NogoodId,
    /// Another of the nogood's facts. While it is denied, the nogood need not be read.
    witness: Fact,
}

pub(super) struct Nogoods {
    all: Vec<Nogood>,
    /// The places in `all` of those forgotten.
    free: Vec<NogoodId>,
    /// For each variable, the watches on facts about it. It is empty until the first nogood.
    watches: Vec<Vec<Watch>>,
    /// How many of the trail's steps the watches have seen.
    seen: usize,
    learned: u64,
    forget_at: u64,
    interval: usize,
    increase: usize,
}

impl Nogoods {
    pub(super) fn new(has_rules: bool) -> Self {
        let (interval, increase) = if has_rules { INTERVALS_WITH_RULES } else { INTERVALS };
        Self {
            all: Vec::new(),
            free: Vec::new(),
            watches: Vec::new(),
            seen: 1,
            learned: 0,
            forget_at: interval as u64,
            interval,
            increase,
        }
    }

    pub(super) fn facts(&self, id: NogoodId) -> &[Fact] {
        &self.all[id as usize].facts
    }

    /// Keeps a nogood whose facts hold and come latest first, and gives the reason that will deny
    /// the first of them. A lone fact needs no watching: its opposite is simply assumed.
    pub(super) fn add(&mut self, facts: &[Fact], levels: usize, position: &Position) -> Reason {
        let [first, second, ..] = *facts else { return Reason::Assumed };
        if self.learned == self.forget_at {
            self.forget(&position.trail);
        }
        let id = self.free.pop().unwrap_or_else(|| {
            self.all.push(Nogood::default());
            (self.all.len() - 1) as NogoodId
        });
        self.all[id as usize] = Nogood { facts: facts.into(), levels, serial: self.learned };
        self.learned += 1;
        self.watches.resize_with(position.values.len(), Vec::new);
        self.watch(first, id, second);
        self.watch(second, id, first);
        Reason::Nogood(id)
    }

    /// Notes that the trail has been cut back.
    pub(super) fn rewind(&mut self, trail: &Trail) {
        self.seen = trail.end();
    }

    /// When all but one of a nogood's facts hold, the last is denied.
    pub(super) fn apply(&mut self, cover: &Cover, position: &mut Position) -> Result<(), DeadEnd> {
        let end = position.trail.end();
        let start = mem::replace(&mut self.seen, end);
        if self.watches.is_empty() {
            return Ok(());
        }
        for index in start..end {
            if let Some(variable) = position.trail.last_changed_at(index) {
                self.wake(cover, position, variable)?;
            }
        }
        Ok(())
    }

    /// Visits the nogoods that watch a fact about `variable` which now holds.
    fn wake(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        variable: usize,
    ) -> Result<(), DeadEnd> {
        let left = position.values[variable];
        let mut next = 0;
        loop {
            let watches = &mut self.watches[variable];
            let is_awake =
                |watch: &Watch| (watch.values & left == 0) & !position.denies(watch.witness);
            let Some(skipped) = watches[next..].iter().position(is_awake) else { return Ok(()) };
            next += skipped;
            let watch = &mut watches[next];
            let id = watch.id;
            let [other, own, rest @ ..] = &mut *self.all[id as usize].facts else { return Ok(()) };
            if other.variable() == variable {
                mem::swap(other, own);
            }
            watch.witness = *other;
            if !position.denies(*other) {
                match rest.iter_mut().find(|spare| !position.holds(**spare)) {
                    Some(spare) if position.denies(*spare) => watch.witness = *spare,
                    Some(spare) => {
                        mem::swap(own, spare);
                        watches.swap_remove(next);
                        let (own, other) = (*own, *other);
                        self.watch(own, id, other);
                        continue;
                    }
                    None => position.restrict(
                        cover,
                        other.variable(),
                        other.values,
                        Reason::Nogood(id),
                    )?,
                }
            }
            next += 1;
        }
    }

    fn watch(&mut self, fact: Fact, id: NogoodId, witness: Fact) {
        self.watches[fact.variable()].push(Watch { values: fact.values, id, witness });
    }

    /// Drops the less useful half of the nogoods that are not the reason for a step.
    fn forget(&mut self, trail: &Trail) {
        let mut spare: Vec<bool> = self.all.iter().map(|nogood| !nogood.facts.is_empty()).collect();
        for step in trail.steps() {
            if let Reason::Nogood(id) = step.reason {
                spare[id as usize] = false;
            }
        }
        let mut ids: Vec<usize> = (0..spare.len()).filter(|&id| spare[id]).collect();
        let age = |id: usize| u32::try_from(self.learned - self.all[id].serial).unwrap_or(u32::MAX);
        sort_by_key(&mut ids, age);
        sort_by_key(&mut ids, |id| self.all[id].levels as u32);
        for &id in &ids[ids.len() / 2..] {
            self.all[id] = Nogood::default();
            self.free.push(id as NogoodId);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.all[watch.id as usize].facts.is_empty());
            watches.shrink_to_fit();
        }
        self.interval = LAST_INTERVAL.min(self.interval + self.increase);
        self.forget_at += self.interval as u64;
    }
}

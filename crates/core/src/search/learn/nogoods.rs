//! The nogoods learned so far: sets of facts that cannot all hold.
//!
//! A nogood has nothing to say while two of its facts do not hold. So it *watches* two such facts,
//! kept at its front, and sleeps until one of them comes to hold. Undoing a guess cannot make a
//! fact hold, so it leaves the watches as they are.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{cmp::Reverse, mem};

use super::cover::Cover;
use super::fact::Fact;
use super::position::Position;
use super::rules::DeadEnd;
use super::trail::{Reason, Trail};

/// A nogood's index. Forgetting keeps them below two intervals' worth plus one per candidate.
pub(super) type NogoodId = u16;

/// The nogoods learned between one forgetting and the next: at first, the increase, and at most.
const FIRST_INTERVAL: usize = 1000;
const INTERVAL_STEP: usize = 100;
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
    id: NogoodId,
    /// Another of the nogood's facts. While its opposite holds, the nogood need not be read.
    witness: Fact,
}

pub(super) struct Nogoods {
    all: Vec<Nogood>,
    /// The places in `all` of those forgotten.
    free: Vec<NogoodId>,
    /// For each fact, its list in `watches`, or 0 while it has none. Most facts never do.
    list_of: Vec<u16>,
    watches: Vec<Vec<Watch>>,
    learned: u64,
    forget_at: u64,
    interval: usize,
}

impl Nogoods {
    pub(super) fn new(cells: usize) -> Self {
        Self {
            all: Vec::new(),
            free: Vec::new(),
            list_of: vec![0; cells * Fact::PER_CELL],
            watches: vec![Vec::new()],
            learned: 0,
            forget_at: FIRST_INTERVAL as u64,
            interval: FIRST_INTERVAL,
        }
    }

    pub(super) fn facts(&self, id: NogoodId) -> &[Fact] {
        &self.all[usize::from(id)].facts
    }

    /// Keeps a nogood whose facts hold and come latest first, and gives the reason that will deny
    /// the first of them. A lone fact needs no watching: its opposite is simply assumed.
    pub(super) fn add(&mut self, facts: &[Fact], trail: &Trail) -> Reason {
        let [first, second, ..] = *facts else { return Reason::Assumed };
        if self.learned == self.forget_at {
            self.forget(trail);
        }
        let id = self.free.pop().unwrap_or_else(|| {
            self.all.push(Nogood::default());
            (self.all.len() - 1) as NogoodId
        });
        let levels = facts.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b)).count();
        self.all[usize::from(id)] = Nogood { facts: facts.into(), levels, serial: self.learned };
        self.learned += 1;
        self.watch(first, Watch { id, witness: second });
        self.watch(second, Watch { id, witness: first });
        Reason::Nogood(id)
    }

    #[inline]
    pub(super) fn is_watching(&self, fact: Fact) -> bool {
        self.list_of[fact.index()] != 0
    }

    /// Visits the nogoods that watch `fact`, which has come to hold.
    pub(super) fn wake(
        &mut self,
        cover: &Cover,
        position: &mut Position,
        fact: Fact,
    ) -> Result<(), DeadEnd> {
        let list = usize::from(self.list_of[fact.index()]);
        let mut watches = mem::take(&mut self.watches[list]);
        let (mut next, mut result) = (0, Ok(()));
        while let (Some(watch), Ok(())) = (watches.get_mut(next), result) {
            if !position.holds(!watch.witness) {
                if self.move_watch(position, fact, watch) {
                    watches.swap_remove(next);
                    continue;
                }
                result = deny(cover, position, watch.witness, Reason::Nogood(watch.id));
            }
            next += 1;
        }
        self.watches[list] = watches;
        result
    }

    /// Moves `watch` from `fact` to one that does not hold. If it stays, its witness is either
    /// denied already or the last fact that can be.
    #[inline]
    fn move_watch(&mut self, position: &Position, fact: Fact, watch: &mut Watch) -> bool {
        let [other, own, rest @ ..] = &mut *self.all[usize::from(watch.id)].facts else {
            return false;
        };
        if *other == fact {
            mem::swap(other, own);
        }
        watch.witness = *other;
        if position.holds(!*other) {
            return false;
        }
        let Some(spare) = rest.iter_mut().find(|spare| !position.holds(**spare)) else {
            return false;
        };
        if position.holds(!*spare) {
            watch.witness = *spare;
            return false;
        }
        mem::swap(own, spare);
        let own = *own;
        self.watch(own, *watch);
        true
    }

    fn watch(&mut self, fact: Fact, watch: Watch) {
        if !self.is_watching(fact) {
            self.list_of[fact.index()] = self.watches.len() as u16;
            self.watches.push(Vec::new());
        }
        self.watches[usize::from(self.list_of[fact.index()])].push(watch);
    }

    /// Drops the less useful half of the nogoods that are not the reason for a fact.
    fn forget(&mut self, trail: &Trail) {
        let mut spare: Vec<bool> = self.all.iter().map(|nogood| !nogood.facts.is_empty()).collect();
        for &fact in trail.facts() {
            if let Reason::Nogood(id) = trail.reason(fact) {
                spare[usize::from(id)] = false;
            }
        }
        let mut ids: Vec<usize> = (0..spare.len()).filter(|&id| spare[id]).collect();
        ids.sort_by_key(|&id| (self.all[id].levels, Reverse(self.all[id].serial)));
        for &id in &ids[ids.len() / 2..] {
            self.all[id] = Nogood::default();
            self.free.push(id as NogoodId);
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.all[usize::from(watch.id)].facts.is_empty());
            watches.shrink_to_fit();
        }
        self.interval = LAST_INTERVAL.min(self.interval + INTERVAL_STEP);
        self.forget_at += self.interval as u64;
    }
}

/// Makes the opposite of `fact` hold, unless it does already.
fn deny(cover: &Cover, position: &mut Position, fact: Fact, reason: Reason) -> Result<(), DeadEnd> {
    if position.holds(fact) {
        return Err(DeadEnd(reason));
    }
    if !position.holds(!fact) {
        position.establish(cover, !fact, reason);
    }
    Ok(())
}

//! Propagation: the rules that draw facts from facts, the cheapest first.

use alloc::{vec, vec::Vec};
use core::mem;

use super::cover::{Cover, Group, bits, without_first};
use super::fact::{Candidate, Fact};
use super::nogoods::Nogoods;
use super::position::{Position, SETTLED};
use super::trail::Reason;

/// A contradiction, given as the rule that has nothing left to conclude.
#[derive(Clone, Copy, Debug)]
pub(super) struct DeadEnd(pub(super) Reason);

/// The changes that the rules have yet to look at.
pub(super) struct Agenda {
    /// A group with no slot left.
    emptied: Option<Group>,
    /// The groups that have come down to one slot.
    singles: Vec<Group>,
    /// How many of the trail's facts the nogoods have seen.
    watched: usize,
    /// For each unit, the digits that have lost a place in it.
    narrowed: Vec<u32>,
}

impl Agenda {
    /// The agenda of a position that the rules have not seen at all.
    pub(super) fn new(cover: &Cover, slots: &[u32]) -> Self {
        let narrowed = vec![cover.all_slots(); cover.units()];
        let mut agenda = Self { emptied: None, singles: Vec::new(), watched: 0, narrowed };
        (0..).zip(slots).for_each(|(group, &left)| agenda.note(group, left));
        agenda
    }

    /// Empties the agenda, on going back to a position with this many facts.
    pub(super) fn clear(&mut self, facts: usize) {
        self.emptied = None;
        self.singles.clear();
        self.watched = facts;
        self.narrowed.fill(0);
    }

    #[inline]
    fn note(&mut self, group: Group, left: u32) {
        if without_first(left) == 0 {
            if left == 0 { self.emptied = Some(group) } else { self.singles.push(group) }
        }
    }

    fn check(&self) -> Result<(), DeadEnd> {
        self.emptied.map_or(Ok(()), |group| Err(DeadEnd(Reason::Single(group))))
    }
}

impl Position {
    /// Applies the rules until they run dry.
    pub(super) fn propagate(
        &mut self,
        cover: &Cover,
        nogoods: &mut Nogoods,
    ) -> Result<(), DeadEnd> {
        loop {
            self.place_singles(cover)?;
            let known = self.trail.facts().len();
            self.apply_nogoods(cover, nogoods)?;
            if self.trail.facts().len() == known {
                self.apply_locked_candidates(cover)?;
            }
            if self.trail.facts().len() == known {
                return Ok(());
            }
        }
    }

    /// Rule 1: the last candidate of a group is placed. These are the naked and hidden singles.
    ///
    /// Taking the oldest first keeps the chains of reasons short.
    pub(super) fn place_singles(&mut self, cover: &Cover) -> Result<(), DeadEnd> {
        self.agenda.check()?;
        let mut next = 0;
        while let Some(&group) = self.agenda.singles.get(next) {
            next += 1;
            if self.left(group) & SETTLED == 0
                && let Some(last) = cover.members(group, self.left(group)).next()
            {
                self.place(cover, last, Reason::Single(group));
                self.agenda.check()?;
            }
        }
        self.agenda.singles.clear();
        Ok(())
    }

    /// Rule 2: when all but one of a nogood's facts hold, the last does not.
    fn apply_nogoods(&mut self, cover: &Cover, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        let end = self.trail.facts().len();
        for index in mem::replace(&mut self.agenda.watched, end)..end {
            let fact = self.trail.facts()[index];
            if nogoods.is_watching(fact) {
                nogoods.wake(cover, self, fact)?;
                self.agenda.check()?;
            }
        }
        Ok(())
    }

    /// Rule 3: a digit whose places in one unit all lie in another leaves the rest of that other.
    fn apply_locked_candidates(&mut self, cover: &Cover) -> Result<(), DeadEnd> {
        for unit in 0..cover.units() {
            for digit in bits(mem::take(&mut self.agenda.narrowed[unit])) {
                let group = cover.group(unit, digit);
                if self.left(group) & SETTLED != 0 {
                    continue;
                }
                for (index, overlap) in cover.overlaps_around(unit, self.left(group)) {
                    let other = cover.group(overlap.unit, digit);
                    for outside in cover.members(other, self.left(other) & !overlap.there) {
                        self.eliminate(cover, outside, Reason::Locked(group, index));
                    }
                    self.agenda.check()?;
                }
            }
        }
        Ok(())
    }

    /// Makes `fact` hold. Its candidate must be neither placed nor eliminated.
    pub(super) fn establish(&mut self, cover: &Cover, fact: Fact, reason: Reason) {
        if fact.is_placement() {
            self.place(cover, fact.candidate(), reason);
        } else {
            self.eliminate(cover, fact.candidate(), reason);
        }
    }

    /// Eliminates the candidate's rivals at once, so that two rivals are never both placed.
    fn place(&mut self, cover: &Cover, candidate: Candidate, reason: Reason) {
        self.trail.push(candidate.placed(), reason);
        self.take_group(cover, candidate, candidate.cell() as Group, candidate.bit());
        for seat in cover.seats(candidate.cell()) {
            self.take_group(cover, candidate, seat.group(candidate.digit()), seat.slot);
        }
    }

    #[inline(always)]
    fn take_group(&mut self, cover: &Cover, placed: Candidate, group: Group, slot: u32) {
        let rivals = self.left(group) & !slot;
        self.slots[usize::from(group)] |= SETTLED;
        if rivals != 0 {
            for rival in cover.members(group, rivals) {
                self.eliminate(cover, rival, Reason::Rival(placed));
            }
        }
    }

    #[inline(always)]
    fn eliminate(&mut self, cover: &Cover, candidate: Candidate, reason: Reason) {
        self.trail.push(candidate.eliminated(), reason);
        let (slots, agenda) = (&mut self.slots[..], &mut self.agenda);
        slots[candidate.cell()] ^= candidate.bit();
        agenda.note(candidate.cell() as Group, slots[candidate.cell()]);
        for seat in cover.seats(candidate.cell()) {
            let group = seat.group(candidate.digit());
            slots[usize::from(group)] ^= seat.slot;
            agenda.note(group, slots[usize::from(group)]);
            agenda.narrowed[usize::from(seat.unit)] |= candidate.bit();
        }
    }
}

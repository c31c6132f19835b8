//! The candidates that are left, and the way back to before each guess.

use alloc::{vec, vec::Vec};

use super::cover::{Cover, Group, at_most_two, bits};
use super::fact::{Candidate, Fact};
use super::rules::Agenda;
use super::trail::{Reason, Trail};
use crate::DigitSet;

/// A bit above every slot, set in a group once one of its candidates is placed.
pub(super) const SETTLED: u32 = 1 << 31;

/// A puzzle in progress.
pub(super) struct Position {
    /// For each group, the slots that are not eliminated.
    pub(super) slots: Vec<u32>,
    /// A copy of `slots` from before each guess. Copying back is cheaper than undoing each fact.
    saved: Vec<u32>,
    pub(super) trail: Trail,
    pub(super) agenda: Agenda,
}

impl Position {
    /// The position with these candidates in its cells, less those that a given takes from them.
    pub(super) fn new(cover: &Cover, candidates: &[DigitSet]) -> Self {
        let mut slots = vec![0; cover.groups()];
        for (cell, digits) in without_givens(cover, candidates).enumerate() {
            slots[cell] = digits;
            for seat in cover.seats(cell) {
                bits(digits).for_each(|digit| slots[usize::from(seat.group(digit))] |= seat.slot);
            }
        }
        let agenda = Agenda::new(cover, &slots);
        Self { slots, saved: Vec::new(), trail: Trail::new(cover.cells()), agenda }
    }

    #[inline]
    pub(super) fn holds(&self, fact: Fact) -> bool {
        let candidate = fact.candidate();
        let digits = self.slots[candidate.cell()];
        if fact.is_placement() {
            digits == SETTLED | candidate.bit()
        } else {
            digits & candidate.bit() == 0
        }
    }

    #[inline]
    pub(super) fn left(&self, group: Group) -> u32 {
        self.slots[usize::from(group)]
    }

    /// The slots that `group` had before the first guess. There must be one in force.
    pub(super) fn left_at_first(&self, group: Group) -> u32 {
        self.saved[usize::from(group)] & !SETTLED
    }

    /// The candidates of the first open cell with the minimum remaining values, if any is open.
    pub(super) fn smallest_cell(&self, cover: &Cover) -> Option<impl Iterator<Item = Candidate>> {
        let cells = self.slots[..cover.cells()].iter().copied().enumerate();
        let open = cells.filter(|(_, digits)| digits & SETTLED == 0);
        let pair = open.clone().find(|&(_, digits)| at_most_two(digits));
        let (cell, digits) = pair.or_else(|| open.min_by_key(|(_, digits)| digits.count_ones()))?;
        Some(bits(digits).map(move |digit| Candidate::new(cell, digit)))
    }

    /// Places `candidate` on a new level. No single may be left to place.
    pub(super) fn guess(&mut self, cover: &Cover, candidate: Candidate) {
        self.saved.extend_from_slice(&self.slots);
        self.trail.open_level();
        self.establish(cover, candidate.placed(), Reason::Assumed);
    }

    /// Undoes all but the first `level` guesses.
    pub(super) fn back_to(&mut self, level: usize) {
        if level < self.trail.level() {
            let groups = self.slots.len();
            self.slots.copy_from_slice(&self.saved[level * groups..][..groups]);
            self.saved.truncate(level * groups);
            self.trail.back_to(level);
            self.agenda.clear(self.trail.facts().len());
        }
    }
}

/// Each cell's digits, less those given in its peers. Two givens that clash are left with none.
fn without_givens(cover: &Cover, candidates: &[DigitSet]) -> impl Iterator<Item = u32> {
    let (mut once, mut twice) = (vec![0; cover.units()], vec![0; cover.units()]);
    let units = |cell| cover.seats(cell).iter().map(|seat| usize::from(seat.unit));
    for (cell, given) in candidates.iter().enumerate().filter(|(_, set)| set.single().is_some()) {
        for unit in units(cell) {
            twice[unit] |= once[unit] & given.bits();
            once[unit] |= given.bits();
        }
    }
    candidates.iter().enumerate().map(move |(cell, set)| {
        let taken = if set.single().is_some() { &twice } else { &once };
        units(cell).fold(set.bits(), |digits, unit| digits & !taken[unit])
    })
}

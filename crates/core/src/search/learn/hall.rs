//! Finding groups that have too few places between them, such as 16 digits with 15 cells in a box.
//!
//! Learning is no help with these: it refutes each arrangement separately, and there are
//! exponentially many. By Hall's theorem, such groups exist just when the groups cannot each be
//! matched to a place of their own, and a failed matching shows which they are. That covers cells
//! with too few digits as well.
//!
//! Matching costs as much as several guesses and seldom fails, so it is tried only now and then.

use alloc::vec::Vec;

use super::position::{Position, SETTLED};
use super::trail::DeadEnd;
use crate::puzzle::bits::{bits, lowest};
use crate::puzzle::cover::{Cover, Group};

/// The dead ends between one search that finds nothing and the next.
const INTERVAL: u32 = 32;

pub(super) struct Hall {
    /// Whether the first units are the rows, so that their slots are the columns.
    has_lines: bool,
    /// The dead ends to go before the next search.
    wait: u32,
    /// The groups found last.
    pub(super) groups: Vec<Group>,
    /// All their slots, which are fewer than they are.
    pub(super) slots: u32,
}

impl Hall {
    pub(super) fn new(has_lines: bool) -> Self {
        Self { has_lines, wait: INTERVAL, groups: Vec::new(), slots: 0 }
    }

    pub(super) fn dead_end(&mut self) {
        self.wait = self.wait.saturating_sub(1);
    }

    /// If it is time, matches the digits of each unit to cells, and each digit's rows to columns.
    pub(super) fn check(&mut self, cover: &Cover, position: &Position) -> Result<(), DeadEnd> {
        if self.wait > 0 {
            return Ok(());
        }
        let size = cover.size();
        let units = (0..cover.units()).map(|unit| (unit * size, 1));
        let digits = (0..if self.has_lines { size } else { 0 }).map(|digit| (digit, size));
        for (first, stride) in units.chain(digits) {
            let mut matching = Matching::default();
            for (index, places) in matching.places[..size].iter_mut().enumerate() {
                *places = position.places[first + index * stride] & !SETTLED;
            }
            if let Some((groups, slots)) = matching.find_shortage(size) {
                self.groups = bits(groups).map(|index| (first + index * stride) as Group).collect();
                self.slots = slots;
                return Err(DeadEnd::Hall);
            }
        }
        self.wait = INTERVAL;
        Ok(())
    }
}

/// Kuhn's method of augmenting paths.
#[derive(Default)]
struct Matching {
    /// For each group, its slots.
    places: [u32; 32],
    /// For each slot that is taken, the group that has it.
    owners: [u8; 32],
    taken: u32,
    /// The slots that the current path has tried.
    tried: u32,
}

impl Matching {
    /// Some of the first `count` groups, and their slots, which are one fewer.
    fn find_shortage(&mut self, count: usize) -> Option<(u32, u32)> {
        let unmatched = (0..count).find(|&group| {
            self.tried = 0;
            !self.augment(group)
        })?;
        let groups =
            bits(self.tried).fold(1 << unmatched, |set, slot| set | 1 << self.owners[slot]);
        Some((groups, self.tried))
    }

    /// Gives `group` a free slot, or one whose owner can move to another.
    fn augment(&mut self, group: usize) -> bool {
        let mut slot = lowest(self.places[group] & !self.taken);
        while slot == 0 {
            let next = lowest(self.places[group] & !self.tried);
            if next == 0 {
                return false;
            }
            self.tried |= next;
            if self.augment(self.owners[next.trailing_zeros() as usize].into()) {
                slot = next;
            }
        }
        self.taken |= slot;
        self.owners[slot.trailing_zeros() as usize] = group as u8;
        true
    }
}

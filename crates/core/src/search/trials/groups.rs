//! The candidates that a position has left, numbered, and the groups that they form.
//!
//! A *group* is the candidates of a cell, or of a digit in a unit. Exactly one of them is true, and
//! both kinds of single follow from that alone.

use alloc::vec::Vec;

use super::Position;
use crate::puzzle::bits::{at_most_one, bits};
use crate::{Cell, Digit, DigitSet};

const ALL_DIGITS: u32 = 0x1ff;

pub(super) struct Groups {
    /// The digits of each cell, without those that a filled cell rules out.
    digits: [u32; 81],
    /// The number of each cell's first candidate, and then the number of candidates. A cell that
    /// was filled from the start has none.
    firsts: [u16; 82],
    /// For each size, the members of the groups of that size, one group after another.
    by_size: [Vec<u16>; 10],
}

/// What it means to place a digit in a cell.
pub(super) enum Placement {
    /// The candidate with this number is true.
    Candidate(usize),
    /// The digit is there already.
    Made,
    Impossible,
}

/// The row, column and box of a cell, numbered from 0 to 26.
fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

impl Groups {
    pub(super) fn new() -> Self {
        Self { digits: [0; 81], firsts: [0; 82], by_size: Default::default() }
    }

    /// Lists the groups of `position`. It is `None` if two filled cells clash, or a group is empty.
    pub(super) fn list(&mut self, position: &Position) -> Option<()> {
        let mut missing = [ALL_DIGITS; 27];
        for (cell, (digits, set)) in self.digits.iter_mut().zip(position).enumerate() {
            *digits = set.bits() & ALL_DIGITS;
            if at_most_one(*digits) {
                for unit in units_of(cell) {
                    (missing[unit] & *digits != 0).then_some(())?;
                    missing[unit] &= !*digits;
                }
            }
        }
        self.by_size.iter_mut().for_each(Vec::clear);
        let (mut places, mut counts) = ([[0; 9]; 27 * 9], [0_u8; 27 * 9]);
        for cell in 0..81 {
            let (units, first) = (units_of(cell), self.firsts[cell]);
            let mut next = first;
            if !at_most_one(self.digits[cell]) {
                self.digits[cell] &= missing[units[0]] & missing[units[1]] & missing[units[2]];
                for digit in bits(self.digits[cell]) {
                    for group in units.map(|unit| 9 * unit + digit) {
                        places[group][usize::from(counts[group])] = next;
                        counts[group] += 1;
                    }
                    next += 1;
                }
                let members = core::array::from_fn(|offset| first + offset as u16);
                self.add(&members, usize::from(next - first))?;
            }
            self.firsts[cell + 1] = next;
        }
        for (unit, &digits) in missing.iter().enumerate() {
            for group in bits(digits).map(|digit| 9 * unit + digit) {
                self.add(&places[group], counts[group].into())?;
            }
        }
        Some(())
    }

    /// Adds the group of the first `size` of `members`. It is `None` if that is empty.
    #[inline]
    fn add(&mut self, members: &[u16; 9], size: usize) -> Option<()> {
        // Copying all nine and cutting back is quicker than a copy of unknown length.
        let list = &mut self.by_size[size];
        let end = list.len() + size;
        list.extend_from_slice(members);
        list.truncate(end);
        (size > 0).then_some(())
    }

    /// The number of candidates.
    pub(super) fn candidates(&self) -> usize {
        self.firsts[81].into()
    }

    /// The members of each group of this size.
    #[inline(always)]
    pub(super) fn of_size<const SIZE: usize>(&self) -> &[[u16; SIZE]] {
        self.by_size[SIZE].as_chunks().0
    }

    pub(super) fn placement(&self, cell: Cell, digit: Digit) -> Placement {
        let (cell, bit) = (cell.index(), DigitSet::from(digit).bits());
        match self.digits.get(cell) {
            Some(digits) if digits & bit != 0 => {
                let [first, end] = [cell, cell + 1].map(|it| usize::from(self.firsts[it]));
                let number = first + (digits & (bit - 1)).count_ones() as usize;
                if number < end { Placement::Candidate(number) } else { Placement::Made }
            }
            _ => Placement::Impossible,
        }
    }

    /// The position that has its filled cells, and only the candidates that are `kept`.
    pub(super) fn position(&self, kept: &dyn Fn(usize) -> bool) -> Position {
        core::array::from_fn(|cell| {
            let numbers = self.firsts[cell]..self.firsts[cell + 1];
            let lost = bits(self.digits[cell]).zip(numbers).filter(|&(_, it)| !kept(it.into()));
            DigitSet::from_bits(lost.fold(self.digits[cell], |set, (digit, _)| set & !(1 << digit)))
        })
    }
}

//! Sandwich sums and X-sums: in a row or column, a segment whose place depends on the digits has a
//! given sum.
//!
//! Every way to meet the clue is a *case*, which allows each cell some digits: the segment has one
//! set, and the other cells have the rest. A digit stays while some case that fits has it.

use alloc::vec::Vec;

use super::constraint::{Broken, Constraint, Scope};
use super::digit_sets::sets_with_sum;

pub(super) struct Segment {
    line: Vec<u16>,
    is_sandwich: bool,
    /// For each length, the sets of digits that a segment of that length can have. They leave out
    /// the digits that fix the segment: the 1 and the highest of a sandwich, or the X.
    sets: Vec<Vec<u16>>,
}

impl Segment {
    pub(super) fn sandwich(line: Vec<u16>, total: u32) -> Self {
        let size = line.len() as i32;
        let sets = (0..=size - 2).map(|length| all_sets(length, total, [2, size - 1])).collect();
        Self { line, is_sandwich: true, sets }
    }

    pub(super) fn x_sum(line: Vec<u16>, total: u32) -> Self {
        let size = line.len() as i32;
        let after_x = |x: i32| {
            let (sets, bit) = (all_sets(x, total, [1, size]), 1 << (x - 1));
            sets.into_iter().filter(|set| set & bit != 0).map(|set| set ^ bit).collect()
        };
        Self { line, is_sandwich: false, sets: (1..=size).map(after_x).collect() }
    }

    /// Adds the support of the cases in which the segment has `length` cells from `start`, and the
    /// cells at the indices in `pins` have the digits given with them.
    fn try_cases(
        &self,
        digits: &[u16],
        start: usize,
        length: usize,
        pins: &[(usize, u16)],
        support: &mut [u16; 16],
    ) {
        if pins.iter().any(|&(index, digit)| digits[index] & digit == 0) {
            return;
        }
        let all = (!0u16) >> (16 - digits.len());
        let free = pins.iter().fold(all, |free, &(_, digit)| free & !digit);
        for &set in &self.sets[length] {
            let mut allowed = [free & !set; 16];
            allowed[start..start + length].fill(set);
            pins.iter().for_each(|&(index, digit)| allowed[index] = digit);
            let (mut covered, mut is_stuck) = (0, false);
            for (allowed, &digits) in allowed.iter_mut().zip(digits) {
                *allowed &= digits;
                covered |= *allowed;
                is_stuck |= *allowed == 0;
            }
            if covered == all && !is_stuck {
                support.iter_mut().zip(allowed).for_each(|(support, allowed)| *support |= allowed);
            }
        }
    }
}

fn all_sets(count: i32, total: u32, digits: [i32; 2]) -> Vec<u16> {
    let mut sets = Vec::new();
    sets_with_sum(count, total as i32, digits, 0, usize::MAX, &mut sets);
    sets
}

impl Constraint for Segment {
    fn variables(&self) -> &[u16] {
        &self.line
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        let (size, mut digits, mut support) = (self.line.len(), [0; 16], [0; 16]);
        digits
            .iter_mut()
            .zip(&self.line)
            .for_each(|(digits, &cell)| *digits = scope.values(cell) as u16);
        let (digits, highest) = (&digits[..size], 1 << (size - 1));
        for length in (0..self.sets.len()).filter(|&length| !self.sets[length].is_empty()) {
            if !self.is_sandwich {
                self.try_cases(digits, 1, length, &[(0, 1 << length)], &mut support);
                continue;
            }
            for (left, right) in (length + 1..size).enumerate() {
                for pins in [[(left, 1), (right, highest)], [(left, highest), (right, 1)]] {
                    self.try_cases(digits, left + 1, length, &pins, &mut support);
                }
            }
        }
        if support[0] == 0 {
            return Err(Broken);
        }
        self.line
            .iter()
            .zip(support)
            .try_for_each(|(&cell, support)| scope.keep(cell, support.into()))?;
        Ok(true)
    }
}

//! Digits that some cells must hold between them, as for a quadruple.

use alloc::vec::Vec;

use super::constraint::{Broken, Constraint, Scope};
use crate::Digit;
use crate::puzzle::bits::bits;

pub(super) struct Required {
    cells: Vec<u16>,
    digits: u32,
    /// How often each digit is needed.
    counts: [usize; 16],
}

impl Required {
    pub(super) fn new(cells: Vec<u16>, needed: &[Digit]) -> Self {
        let mut counts = [0; 16];
        needed.iter().for_each(|digit| counts[digit.index()] += 1);
        Self { cells, digits: needed.iter().fold(0, |all, digit| all | 1 << digit.index()), counts }
    }
}

impl Constraint for Required {
    fn variables(&self) -> &[u16] {
        &self.cells
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        let (mut missing, mut missing_count) = (0, 0);
        for digit in bits(self.digits) {
            let placed =
                self.cells.iter().filter(|&&cell| scope.values(cell) == 1 << digit).count();
            if placed < self.counts[digit] {
                missing |= 1 << digit;
                missing_count += self.counts[digit] - placed;
            }
        }
        let is_useful = |digits: u32| digits & missing != 0 && !digits.is_power_of_two();
        scope.fill(&self.cells, missing_count, missing, &is_useful)?;
        for digit in bits(missing) {
            scope.fill(&self.cells, self.counts[digit], 1 << digit, &|digits| {
                digits >> digit & 1 == 1
            })?;
            scope.point(&self.cells, digit)?;
        }
        Ok(false)
    }
}

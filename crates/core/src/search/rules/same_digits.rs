//! Two groups of cells that hold the same digits, in any order.

use alloc::vec::Vec;

use super::constraint::{Broken, Causes, Constraint, Scope};
use super::peers::Peers;
use crate::puzzle::bits::{at_most_one, bits};
use crate::search::fact::Fact;

pub(super) struct SameDigits {
    /// One group, then the other.
    pub(super) cells: Vec<u16>,
}

impl SameDigits {
    /// Each group, with the other.
    fn sides(&self) -> [(&[u16], &[u16]); 2] {
        let (first, second) = self.cells.split_at(self.cells.len() / 2);
        [(first, second), (second, first)]
    }
}

impl Constraint for SameDigits {
    fn variables(&self) -> &[u16] {
        &self.cells
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        for (own, other) in self.sides() {
            let (mut possible, mut placed) = (0, 0);
            for digits in own.iter().map(|&cell| scope.values(cell)) {
                possible |= digits;
                placed |= if at_most_one(digits) { digits } else { 0 };
            }
            other.iter().try_for_each(|&cell| scope.keep(cell, possible))?;
            for digit in bits(placed) {
                let count = own.iter().filter(|&&cell| scope.values(cell) == 1 << digit).count();
                scope.fill(other, count, 1 << digit, &|digits| digits >> digit & 1 == 1)?;
            }
        }
        Ok(false)
    }

    fn explain(&self, lost: Option<Fact>, _: &Peers, causes: &mut dyn Causes) {
        for (own, other) in self.sides() {
            if let Some(lost) = lost
                && own.contains(&lost.variable)
                && other.iter().all(|&cell| causes.values(cell) & lost.values == 0)
            {
                return causes.add_all(other, lost.values);
            }
        }
        causes.add_all(&self.cells, !0);
    }
}

//! Between and lockout lines, whose ends set a range for the cells in the middle.

use alloc::vec::Vec;

use super::constraint::{Broken, Constraint, Scope};
use crate::puzzle::bits::{above_lowest, below_highest, bits};

pub(super) struct LineEnds {
    /// The line, with at least one cell in the middle.
    pub(super) cells: Vec<u16>,
    /// Whether the middle lies inside the range, as on a between line, or outside it.
    pub(super) is_between: bool,
    /// The least difference between the ends.
    pub(super) gap: u32,
    /// The most cells in the middle that all differ.
    pub(super) distinct: u32,
    pub(super) size: u32,
}

impl LineEnds {
    /// With the digit `low` at the lower end: those of `highs` that the other end can have, and the
    /// digits that they leave for the middle.
    fn with_low(&self, scope: &Scope<'_>, low: usize, highs: u32) -> (u32, u32) {
        let (below, above) = ((1 << low) - 1, !1 << low);
        let middle = self.cells[1..self.cells.len() - 1].iter().map(|&cell| scope.values(cell));
        if self.is_between {
            let highs = highs & above << self.distinct;
            let highs = middle.fold(highs, |highs, digits| highs & above_lowest(digits & above));
            return (highs, above & below_highest(highs));
        }
        let widest = (low as u32 + self.size).saturating_sub(self.distinct);
        let highs = highs & !0 << low << self.gap.min(16) & !(!0 << widest.min(31));
        let forced_high = middle.filter(|digits| digits & below == 0);
        let highs = forced_high.fold(highs, |highs, digits| highs & below_highest(digits));
        (highs, below | above_lowest(highs))
    }
}

impl Constraint for LineEnds {
    fn variables(&self) -> &[u16] {
        &self.cells
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        let last = self.cells.len() - 1;
        let ends = [self.cells[0], self.cells[last]];
        let (mut support, mut middle) = ([0; 2], 0);
        for (lower, higher) in [(0, 1), (1, 0)] {
            for low in bits(scope.values(ends[lower])) {
                let (highs, allowed) = self.with_low(scope, low, scope.values(ends[higher]));
                if highs != 0 {
                    support[lower] |= 1 << low;
                    support[higher] |= highs;
                    middle |= allowed;
                }
            }
        }
        ends.into_iter().zip(support).try_for_each(|(end, support)| scope.keep(end, support))?;
        self.cells[1..last].iter().try_for_each(|&cell| scope.keep(cell, middle))?;
        Ok(false)
    }
}

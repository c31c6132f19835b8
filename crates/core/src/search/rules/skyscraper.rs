//! A skyscraper clue: how many digits of a row or column exceed all before them.
//!
//! Walking along the line, all that matters is how many digits have been seen and which is the
//! tallest. One pass forwards finds the states that can be reached, and one backwards keeps those
//! that lead to the clue, along with the digits that get them there.

use alloc::vec::Vec;

use super::constraint::{Broken, Causes, Constraint, Scope};
use super::peers::Peers;
use crate::puzzle::bits::{above_lowest, below_highest};
use crate::search::fact::Fact;

pub(super) struct Skyscraper {
    pub(super) line: Vec<u16>,
    /// From 1 to the line's length.
    pub(super) seen: usize,
}

impl Constraint for Skyscraper {
    fn variables(&self) -> &[u16] {
        &self.line
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        let (size, seen) = (self.line.len(), self.seen);
        // For each cell and each count of digits seen up to it, the digits that can be the tallest.
        let mut tallest = [[0u32; 18]; 16];
        tallest[0][1] = scope.values(self.line[0]);
        for index in 1..size {
            let digits = scope.values(self.line[index]);
            for count in 1..=seen {
                let rises = digits & above_lowest(tallest[index - 1][count - 1]);
                let stays = tallest[index - 1][count] & above_lowest(digits);
                // The digits differ, so the tallest is at least their number.
                tallest[index][count] = (rises | stays) & !0 << index;
            }
        }
        let mut useful = [0; 18];
        useful[seen] = tallest[size - 1][seen];
        if useful[seen] == 0 {
            return Err(Broken);
        }
        for index in (1..size).rev() {
            let (digits, mut support) = (scope.values(self.line[index]), 0);
            for count in 1..=seen {
                let before = tallest[index - 1][count];
                let rises = useful[count + 1] & digits & above_lowest(before);
                let stays = useful[count] & before & above_lowest(digits);
                support |= rises | below_highest(stays);
                useful[count] = stays | before & below_highest(rises);
            }
            scope.keep(self.line[index], support)?;
        }
        scope.keep(self.line[0], useful[1])?;
        Ok(true)
    }

    /// Nothing beyond the last place of the highest digit matters, except that it is not there.
    fn explain(&self, _: Option<Fact>, _: &Peers, causes: &mut dyn Causes) {
        let highest = 1 << (self.line.len() - 1);
        let places = self.line.iter().rposition(|&cell| causes.values(cell) & highest != 0);
        let (front, back) = self.line.split_at(places.map_or(0, |last| last + 1));
        causes.add_all(front, !0);
        causes.add_all(back, highest);
    }
}

//! A search that gives its solutions one at a time.

use super::meter::{Meter, Stop};
use crate::{Grid, Puzzle};

/// A search that pauses at each solution. Its order depends on the puzzle alone.
pub(crate) trait Walk: Send + Sync {
    /// The next solution, or `None` when there are no more. It is not called again after that, or
    /// after a stop.
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop>;

    /// The same, for a puzzle known to be classic.
    fn next_grid(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stop> {
        Ok(self.next_solution(meter)?.and_then(|solution| solution.to_grid()))
    }
}

/// Where a search that takes turns with another has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    /// At a solution.
    Solved,
    /// At the end of its turn. It can go on from there.
    Paused,
    /// With no solution left.
    Exhausted,
}

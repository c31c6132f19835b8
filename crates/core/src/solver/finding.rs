//! What any search found for one puzzle, and how that becomes an answer.

use crate::search::Stop;
use crate::{Count, Outcome, Solvable, Status};

/// The result of looking for solutions up to some limit.
pub(super) struct Finding<P> {
    /// How many were found, at most the limit.
    pub(super) found: u64,
    /// One of them, if that was asked for.
    pub(super) solution: Option<P>,
    pub(super) stop: Option<Stop>,
}

impl<P: Solvable> Finding<P> {
    /// The limit was 1 if the `first` solution would do, and otherwise 2.
    #[inline(always)]
    pub(super) fn outcome(self, puzzle: &P, first: bool) -> Outcome<P> {
        let proven = if self.found > 1 { Status::Multiple } else { Status::Unique };
        match (self.stop, self.solution) {
            (Some(stop), _) => Outcome::stopped(stop),
            (None, None) => Outcome::unsolved(puzzle.find_clash()),
            (None, Some(solution)) => {
                Outcome::solved(if first { Status::Solved } else { proven }, solution)
            }
        }
    }

    #[inline]
    pub(super) fn count(self, limit: u64) -> Count {
        let exact = self.found < limit && self.stop.is_none();
        if exact { Count::Exactly(self.found) } else { Count::AtLeast(self.found) }
    }
}

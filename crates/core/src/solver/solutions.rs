//! A puzzle's solutions one at a time, depth-first.

use alloc::boxed::Box;
use core::{fmt, marker::PhantomData};

use super::{Meter, Solvable, Stop};
use crate::{Count, Grid, Outcome, Puzzle, Stats, Status};

/// A search that pauses at each solution. Its order depends on the puzzle alone.
pub(crate) trait Walk: Send + Sync {
    /// The next solution, or `None` when there are no more. It is not called again after that, or
    /// after a stop.
    fn next_solution(&mut self, meter: &mut Meter) -> Result<Option<Puzzle>, Stop>;
}

/// Why [`Solutions`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// There are no more solutions.
    Exhausted,
    /// The guess budget ran out.
    OutOfGuesses,
    /// The caller stopped the search.
    Cancelled,
}

/// A puzzle's solutions, found as they are asked for. Made by
/// [`Solver::solutions`](crate::Solver::solutions).
#[must_use = "iterators are lazy"]
pub struct Solutions<P = Grid> {
    /// The search, until it has ended.
    walk: Option<Box<dyn Walk>>,
    stop: Option<Stop>,
    meter: Meter,
    kind: PhantomData<P>,
}

impl<P: Solvable> Solutions<P> {
    pub(super) fn new(walk: Option<Box<dyn Walk>>, meter: Meter) -> Self {
        Self { walk, stop: None, meter, kind: PhantomData }
    }

    /// Why there are no more solutions, or `None` while there may be.
    pub fn end(&self) -> Option<End> {
        self.walk.is_none().then_some(match self.stop {
            None => End::Exhausted,
            Some(Stop::OutOfGuesses) => End::OutOfGuesses,
            Some(Stop::Cancelled) => End::Cancelled,
        })
    }

    /// The guesses and dead ends so far.
    pub fn stats(&self) -> Stats {
        self.meter.stats()
    }

    /// Looks for a solution of `puzzle` and then, unless the `first` will do, for another.
    pub(super) fn outcome(&mut self, puzzle: &P, first: bool) -> Outcome<P> {
        let solution = self.next();
        let another = !first && self.next().is_some();
        match (self.stop, solution) {
            (Some(stop), _) => Outcome::stopped(stop),
            (None, None) => Outcome::unsolved(puzzle.clash()),
            (None, Some(solution)) if first => Outcome::solved(Status::Solved, solution),
            (None, Some(solution)) if another => Outcome::solved(Status::Multiple, solution),
            (None, Some(solution)) => Outcome::solved(Status::Unique, solution),
        }
    }

    pub(super) fn count_to(&mut self, limit: u64) -> Count {
        let mut found = 0;
        while found < limit && self.next().is_some() {
            found += 1;
        }
        let exact = found < limit && self.stop.is_none();
        if exact { Count::Exactly(found) } else { Count::AtLeast(found) }
    }
}

impl<P: Solvable> Iterator for Solutions<P> {
    type Item = P;

    fn next(&mut self) -> Option<P> {
        let walk = self.walk.as_mut()?;
        match self.meter.check().and_then(|()| walk.next_solution(&mut self.meter)) {
            Ok(Some(solution)) => return Some(P::from_solution(solution)),
            Ok(None) => {}
            Err(stop) => self.stop = Some(stop),
        }
        self.walk = None;
        None
    }
}

impl<P: Solvable> core::iter::FusedIterator for Solutions<P> {}

impl<P: Solvable> fmt::Debug for Solutions<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("end", &self.end()).field("stats", &self.stats()).finish()
    }
}

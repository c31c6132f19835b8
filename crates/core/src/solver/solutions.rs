//! A puzzle's solutions one at a time, depth-first.

use alloc::boxed::Box;
use core::{fmt, marker::PhantomData};

use super::Solvable;
use super::finding::Finding;
use crate::search::{Meter, Stop, Walk};
use crate::{Grid, Stats};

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

    /// Looks for up to `limit` solutions, and keeps the first.
    pub(super) fn find_up_to(&mut self, limit: u64) -> Finding<P> {
        let (mut found, mut first) = (0, None);
        while found < limit
            && let Some(solution) = self.next()
        {
            first.get_or_insert(solution);
            found += 1;
        }
        Finding { found, solution: first, stop: self.stop }
    }
}

impl<P: Solvable> Iterator for Solutions<P> {
    type Item = P;

    fn next(&mut self) -> Option<P> {
        let (walk, meter) = (self.walk.as_mut()?, &mut self.meter);
        let next = meter.check().and_then(|()| match P::IS_GRID {
            true => Ok(walk.next_grid(meter)?.map(P::from)),
            false => Ok(walk.next_solution(meter)?.and_then(P::from_solution)),
        });
        match next {
            Ok(Some(solution)) => return Some(solution),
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

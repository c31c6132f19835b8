//! Making puzzles: draw a solution, dig it, and keep the result if it is what was asked for.

use std::ops::Range;

use ninefold_core::{CellSet, Grid, Options, Solver};
use ninefold_logic::{Rater, Rating};

use crate::attempts::Attempts;
use crate::dig::{Dig, LOCKSTEP, dig_all};
use crate::random::{Purpose, Random};
use crate::{Request, RequestError, fill};

/// A new puzzle and its only solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Grid,
    /// Its solution.
    pub solution: Grid,
    /// Its rating, if the request asked for one.
    pub rating: Option<Rating>,
}

/// The puzzles that a seed and a [`Request`] name, as an iterator.
///
/// Attempts are numbered from 0, and each depends only on its number, the seed and the request.
/// The iterator yields those that succeed, in order. It ends only when
/// [too many in a row](Request::max_attempts) have failed.
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    request: Request,
    orbits: Vec<CellSet>,
    /// The numbers of clues that a puzzle may have, in ascending order.
    counts: Vec<usize>,
    solver: Solver,
    /// The iterator's own run, and the puzzles that it has made but not yet yielded.
    attempts: Attempts,
    ahead: std::vec::IntoIter<Generated>,
}

impl Generator {
    /// A generator of the puzzles that `seed` gives for this request.
    ///
    /// # Errors
    ///
    /// If no puzzle can meet the request.
    pub fn new(seed: u64, request: Request) -> Result<Self, RequestError> {
        request.check_rating()?;
        let options = request.simd.into_iter().fold(Options::default(), Options::simd);
        Ok(Self {
            seed,
            orbits: request.symmetry.orbits(),
            counts: request.clue_counts()?,
            attempts: Attempts::endless(&request),
            request,
            solver: Solver::with_options(options),
            ahead: Vec::new().into_iter(),
        })
    }

    /// A run that ends with the first `count` puzzles, for a caller with this many threads.
    pub fn attempts(&self, count: u64, threads: usize) -> Attempts {
        Attempts::new(count, threads, &self.request)
    }

    /// What each of these attempts makes: `None` where the puzzle did not fit the request.
    ///
    /// This does not move the iterator. Use it with [`attempts`](Self::attempts) to share the work
    /// among threads, or to stay responsive while a request is rarely met.
    pub fn attempt_batch(&mut self, attempts: Range<u64>) -> Vec<Option<Generated>> {
        // Enough to keep the lockstep full most of the time, and few enough to stay near the cache.
        const GROUP: usize = 4 * LOCKSTEP;
        let starts = attempts.clone().step_by(GROUP);
        let end = |start: u64| start.saturating_add(GROUP as u64).min(attempts.end);
        starts.flat_map(|start| self.in_lockstep(start..end(start))).collect()
    }

    fn in_lockstep(&mut self, attempts: Range<u64>) -> Vec<Option<Generated>> {
        let (mut digs, refills): (Vec<_>, Vec<_>) = attempts.map(|index| self.begin(index)).unzip();
        dig_all(&mut digs, &mut self.solver);
        let mut rater = Rater::with_options(Options::default().simd(self.solver.simd()));
        let finish = |(dig, refill)| self.finish(dig, refill, &mut rater);
        digs.iter_mut().zip(refills).map(finish).collect()
    }

    /// A solution to dig, and how many clues to give it if digging leaves too few.
    fn begin(&self, attempt: u64) -> (Dig, usize) {
        let mut random = Random::new(Purpose::Generate, self.seed, attempt);
        let solution = fill::solution(&mut random);
        let dig = Dig::new(&solution, solution, self.orbits.clone(), &mut random);
        let choices = if self.request.clues.contains(&81) { 1 } else { self.counts.len() };
        (dig, self.counts[random.below(choices)])
    }

    fn finish(&self, dig: &mut Dig, refill: usize, rater: &mut Rater) -> Option<Generated> {
        if dig.clues() < self.counts[0] {
            dig.refill(refill);
        }
        let puzzle = self.request.clues.contains(&dig.clues()).then(|| dig.puzzle())?;
        let rating = match &self.request.rating {
            Some(range) => {
                let rating = rater.rate_up_to(&puzzle, *range.end()).ok()??.rating();
                Some(range.contains(&rating).then_some(rating)?)
            }
            None => None,
        };
        Some(Generated { puzzle, solution: dig.solution, rating })
    }
}

impl Iterator for Generator {
    type Item = Generated;

    fn next(&mut self) -> Option<Generated> {
        while self.ahead.len() == 0 {
            let batch = self.attempts.next_batch()?;
            let results = self.attempt_batch(batch);
            self.ahead = self.attempts.accept(results).into_iter();
        }
        self.ahead.next()
    }
}

impl std::iter::FusedIterator for Generator {}

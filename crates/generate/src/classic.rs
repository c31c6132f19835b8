//! Making classic puzzles: draw a solution, dig it, and keep the result if it is what was asked for.

use std::ops::Range;
use std::sync::Arc;

use ninefold_core::{CellSet, Count, Grid, Layout, Options, Solver};
use ninefold_logic::{Position, Rater, Step, Technique, Techniques};

use crate::attempts::Limits;
use crate::cells::grid;
use crate::dig::{Dig, LOCKSTEP, dig_all};
use crate::error::RequestError;
use crate::fill;
use crate::generated::Generated;
use crate::kind::Kind;
use crate::lists::IntoVec;
use crate::pattern::Pattern;
use crate::random::{Purpose, Random};
use crate::request::Request;

/// How many puzzles one attempt at a pattern may try.
const PATTERN_EFFORT: usize = 100_000;

#[derive(Clone, Debug)]
pub(crate) struct ClassicMaker {
    seed: u64,
    request: Request,
    orbits: Arc<[CellSet]>,
    /// The numbers of clues that a puzzle may have, in ascending order.
    counts: Vec<usize>,
    solver: Solver,
}

impl ClassicMaker {
    pub(crate) fn new(seed: u64, request: Request) -> Result<Self, RequestError> {
        let options = request.simd.into_iter().fold(Options::default(), Options::simd);
        let orbits = request.symmetry.orbits(9);
        Ok(Self {
            seed,
            orbits: orbits
                .iter()
                .map(|cells| cells.iter().copied().collect::<CellSet>())
                .into_vec()
                .into(),
            counts: request.check(&Kind::default())?,
            request,
            solver: Solver::with_options(options),
        })
    }

    pub(crate) fn limits(&self) -> Limits {
        let (default, largest_batch) = match &self.request {
            Request { pattern: Some(_), .. } => (1000, 1),
            Request { rating: None, technique: None, .. } => {
                (Request::DEFAULT_MAX_ATTEMPTS, Solver::BATCH_SIZE as u64)
            }
            // Rating takes far longer than digging, and gains nothing from batches.
            _ => (Request::DEFAULT_MAX_ATTEMPTS, 256),
        };
        Limits { max_failures: self.request.max_attempts.unwrap_or(default), largest_batch }
    }

    pub(crate) fn attempt_batch(&mut self, attempts: Range<u64>) -> Vec<Option<Generated>> {
        // Enough to keep the lockstep full most of the time, and few enough to stay near the cache.
        const GROUP: usize = 4 * LOCKSTEP;
        let rater = &mut Rater::with_options(Options::default().simd(self.solver.simd()));
        if let Some(pattern) = self.request.pattern.clone() {
            return attempts.map(|index| self.on_pattern(&pattern, index, rater)).into_vec();
        }
        let (mut start, mut made) = (attempts.start, Vec::new());
        while start < attempts.end {
            let end = start.saturating_add(GROUP as u64).min(attempts.end);
            let (mut digs, mut refills) = (Vec::with_capacity((end - start) as usize), Vec::new());
            for attempt in start..end {
                let (dig, refill) = self.begin(attempt);
                digs.push(dig);
                refills.push(refill);
            }
            dig_all(&mut digs, &mut self.solver);
            for (index, dig) in digs.iter_mut().enumerate() {
                made.push(self.finish(dig, refills[index], rater));
            }
            start = end;
        }
        made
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
        self.if_as_hard_as_asked(puzzle, dig.solution, rater)
    }

    fn on_pattern(
        &mut self,
        pattern: &Pattern,
        attempt: u64,
        rater: &mut Rater,
    ) -> Option<Generated> {
        let mut random = Random::new(Purpose::Generate, self.seed, attempt);
        let to_grid = |digits: &Vec<u8>| grid(std::array::from_fn(|cell| digits[cell]));
        let mut count = |puzzles: &[Vec<u8>], limit| -> Vec<Count> {
            self.solver.count_batch(&puzzles.iter().map(to_grid).into_vec(), limit)
        };
        let (layout, start) = (Layout::classic(), fill::solution(&mut random));
        let found =
            pattern.search(&layout, start.digits(), PATTERN_EFFORT, &mut count, &mut random)?;
        let solution = *self.solver.solve(&to_grid(&found)).solution()?;
        self.if_as_hard_as_asked(to_grid(&found), solution, rater)
    }

    fn if_as_hard_as_asked(
        &self,
        puzzle: Grid,
        solution: Grid,
        rater: &mut Rater,
    ) -> Option<Generated> {
        let rating = match &self.request.rating {
            Some(range) => {
                let rating = rater.rate_up_to(&puzzle, *range.end()).ok()??.rating();
                Some(range.contains(&rating).then_some(rating)?)
            }
            None => None,
        };
        let fits = self.request.technique.is_none_or(|technique| uses(&puzzle, technique, rater));
        fits.then_some(Generated { puzzle, solution, rating, grade: None, undecided_clues: 0 })
    }
}

/// Whether the puzzle's explanation has a step of one of the `wanted` techniques.
fn uses(puzzle: &Grid, wanted: Techniques, rater: &mut Rater) -> bool {
    let Some(least) = wanted.iter().next().map(Technique::rating) else { return false };
    // Most puzzles are too easy, which the rater finds sooner, since it describes no step.
    if rater.rate_up_to(puzzle, least).is_ok_and(|it| it.is_some_and(|it| it.rating() < least)) {
        return false;
    }
    let has_nested = wanted - Techniques::NESTED != wanted;
    let allowed = if has_nested { Techniques::ALL | Techniques::NESTED } else { Techniques::ALL };
    let is_wanted = |step: Step| wanted.contains(step.technique());
    Position::new(puzzle).is_ok_and(|position| position.explain(allowed).any(is_wanted))
}

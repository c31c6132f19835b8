//! Measuring how hard a puzzle is.
//!
//! A search that only counts the solver's guesses soon finds puzzles that one short chain solves,
//! on which the solver happens to start guessing in a poor cell. Two things prevent that. Guesses
//! are counted with each cell in turn tried first, and only the cheapest starts count. And the logic
//! that a puzzle needs ranks above its guesses.

use ninefold_core::{Grid, Options, Solver};
use ninefold_logic::{Rater, Rating};

use super::mutate::candidates;
use crate::cells::{clues, with_clue};
use crate::class::Class;
use crate::lists::{IntoVec, sorted_by_key};

/// How many of the cheapest first cells make up a puzzle's cost.
const CHEAPEST_STARTS: usize = 8;

/// Ratings above this are slow to find, and are not told apart.
const CEILING: &str = "8.9";

/// The logic that a puzzle needs, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Rated(Rating),
    AboveCeiling,
    /// Trial and error must nest this deep: 2, or 3 for three or more.
    TrialDepth(u8),
}

/// A puzzle with one solution, and how hard it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    puzzle: Grid,
    solution: Grid,
    pub(super) class: Class,
    pub(super) solution_class: Class,
    pub(super) tier: Tier,
    trial_depth: u8,
    /// The guesses of the [`CHEAPEST_STARTS`] searches together.
    pub(super) cost: u64,
}

impl Find {
    /// The puzzle.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Its [trial depth](Rater::trial_depth).
    pub fn trial_depth(&self) -> u8 {
        self.trial_depth
    }

    /// How many guesses prove it unique when the first is well chosen: the mean over the eight best
    /// cells to begin with. It is the same for all equivalent puzzles.
    pub fn guesses(&self) -> u64 {
        self.cost / CHEAPEST_STARTS as u64
    }
}

/// What a puzzle must reach to join a full pool. The default lets every puzzle in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Threshold {
    cost: u64,
    /// The trial depth of every puzzle in the pool, if that is 2 or more.
    trial_depth: u8,
    /// Whether the pool has puzzles of depth 3 beside others. Depth 3 often costs few guesses, so
    /// it is then let in at any cost. Until one is met it is too rare to look for in every puzzle.
    seeks_depth_3: bool,
}

impl Threshold {
    /// Rating is slow, so unless trial depth decides, most puzzles must be turned away by cost.
    /// `new` are the puzzles of the `pool` that the caller does not know already.
    pub(super) fn set_by(new: &[Find], pool: &[Find]) -> Self {
        let by_cost = sorted_by_key(new, |find| find.cost);
        let least_depth = new.iter().map(|find| find.trial_depth).min();
        let trial_depth = least_depth.filter(|&depth| depth >= 2).unwrap_or(0);
        let rank = if trial_depth > 0 { 0 } else { new.len() / 2 };
        let seeks_depth_3 = trial_depth < 3 && pool.iter().any(|find| find.trial_depth == 3);
        Self { cost: by_cost.get(rank).map_or(0, |find| find.cost), trial_depth, seeks_depth_3 }
    }
}

/// Measures puzzles with a solver and a rater.
pub(super) struct Appraiser {
    solver: Solver,
    rater: Rater,
}

impl Appraiser {
    pub(super) fn new(options: &Options) -> Self {
        // Under a budget, even an endless one, guesses are counted alike on every machine.
        let solver = Solver::with_options(options.clone().max_guesses(u64::MAX));
        Self { solver, rater: Rater::with_options(options.clone()) }
    }

    /// Measures a unique puzzle, unless it falls short of the `threshold`.
    pub(super) fn measure(
        &mut self,
        puzzle: &Grid,
        solution: &Grid,
        threshold: Threshold,
    ) -> Option<Find> {
        let (form, _) = puzzle.canon();
        let (cost, trial_depth) = match self.cost(&form, threshold.cost) {
            Some(cost) => (cost, self.rater.trial_depth(&form).ok()?),
            None if threshold.seeks_depth_3 && self.rater.trial_depth(&form) == Ok(3) => {
                (self.cost(&form, 0)?, 3)
            }
            None => return None,
        };
        let tier = match trial_depth {
            _ if trial_depth < threshold.trial_depth => return None,
            0 | 1 => {
                let verdict = self.rater.rate_up_to(&form, CEILING.parse().ok()?).ok()?;
                verdict.map_or(Tier::AboveCeiling, |verdict| Tier::Rated(verdict.rating()))
            }
            _ => Tier::TrialDepth(trial_depth),
        };
        let (class, solution_class) = (Class::of(&form), Class::of(solution));
        let (puzzle, solution) = (*puzzle, *solution);
        Some(Find { puzzle, solution, class, solution_class, tier, trial_depth, cost })
    }

    /// The guesses of the cheapest starts together, unless they are fewer than `least`.
    fn cost(&mut self, puzzle: &Grid, least: u64) -> Option<u64> {
        // The solver's own choice of first cell is always possible, so no dearer start counts.
        let mut cheapest = [self.guesses(&[*puzzle]); CHEAPEST_STARTS];
        let mut cells = (!clues(puzzle)).iter();
        loop {
            let cost = cheapest.iter().sum();
            // One very cheap start is seldom the only one, so there is no need to try the rest.
            if cost < least || 2 * cheapest[0] * (CHEAPEST_STARTS as u64) < least {
                return None;
            }
            let Some(cell) = cells.next() else { return Some(cost) };
            let digits = candidates(puzzle, cell).iter();
            let cases = digits.map(|digit| with_clue(puzzle, cell, digit.get())).into_vec();
            // The new cost takes its place in the ascending list, and the dearest drops out.
            let mut dearer = 1 + self.guesses(&cases);
            for cost in &mut cheapest {
                (*cost, dearer) = (dearer.min(*cost), dearer.max(*cost));
            }
        }
    }

    fn guesses(&mut self, puzzles: &[Grid]) -> u64 {
        let before = self.solver.stats().guesses;
        self.solver.count_batch(puzzles, 2);
        self.solver.stats().guesses - before
    }
}

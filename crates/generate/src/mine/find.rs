//! Measuring how hard a puzzle is.
//!
//! A search that only counts the solver's guesses soon finds its blind spots: puzzles that one short
//! chain solves, on which it happens to guess in the wrong corner. Two things keep the miner honest.
//! Guesses are counted with each cell in turn tried first, and the luckiest cells count. And the
//! logic that a puzzle needs ranks above its guesses.

use ninefold_core::{Grid, Options, Solver};
use ninefold_logic::{Rater, Rating};

use super::mutate::{candidates, with_clue};
use crate::Class;
use crate::cells::Cells;

/// How many of the cheapest ways to begin make up a puzzle's cost.
const LUCKIEST: usize = 8;

/// Ratings above this are slow to find, and are not told apart.
const CEILING: &str = "8.9";

/// The logic that a puzzle needs, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Rated(Rating),
    AboveCeiling,
    /// Trial and error must nest.
    Nested,
}

/// A puzzle with one solution, and how hard it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    puzzle: Grid,
    solution: Grid,
    pub(super) class: Class,
    pub(super) solution_class: Class,
    pub(super) tier: Tier,
    /// The guesses of the [`LUCKIEST`] searches together.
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

    /// How many guesses prove it unique when the first is a lucky one: the mean over the eight best
    /// cells to begin with. It is the same for all equivalent puzzles.
    pub fn guesses(&self) -> u64 {
        self.cost / LUCKIEST as u64
    }
}

/// What a puzzle must reach to be worth weighing to the end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bar {
    cost: u64,
    must_nest: bool,
}

impl Bar {
    /// The bar for joining a full pool. Rating is slow, so most puzzles must fall to their cost.
    pub(super) fn set_by<'a>(pool: impl Iterator<Item = &'a Find> + Clone) -> Self {
        let mut costs: Vec<u64> = pool.clone().map(|find| find.cost).collect();
        costs.sort_unstable();
        let must_nest = pool.into_iter().all(|find| find.tier == Tier::Nested);
        let rank = if must_nest { 0 } else { costs.len() / 2 };
        Self { cost: costs.get(rank).copied().unwrap_or(0), must_nest }
    }
}

/// What puzzles are weighed with.
pub(super) struct Scales {
    solver: Solver,
    rater: Rater,
}

impl Scales {
    pub(super) fn new(options: &Options) -> Self {
        // Under a budget, even an endless one, guesses are counted alike on every machine.
        let solver = Solver::with_options(options.clone().max_guesses(u64::MAX));
        Self { solver, rater: Rater::with_options(options.clone()) }
    }

    /// Measures a unique puzzle, unless it falls short of the `bar`.
    pub(super) fn weigh(&mut self, puzzle: &Grid, solution: &Grid, bar: Bar) -> Option<Find> {
        let (form, _) = puzzle.canon();
        let cost = self.cost(&form, bar.cost)?;
        let tier = match self.rater.trial_depth(&form).ok()? {
            0 | 1 if bar.must_nest => return None,
            0 | 1 => {
                let verdict = self.rater.rate_up_to(&form, CEILING.parse().ok()?).ok()?;
                verdict.map_or(Tier::AboveCeiling, |verdict| Tier::Rated(verdict.rating()))
            }
            _ => Tier::Nested,
        };
        let (class, solution_class) = (Class::of(&form), Class::of(solution));
        Some(Find { puzzle: *puzzle, solution: *solution, class, solution_class, tier, cost })
    }

    fn cost(&mut self, puzzle: &Grid, bar: u64) -> Option<u64> {
        // The solver's own choice of first cell is always open, so nothing dearer counts.
        let mut luckiest = [self.guesses(&[*puzzle]); LUCKIEST];
        let mut cells = (!Cells::clues(puzzle)).iter();
        loop {
            let cost = luckiest.iter().sum();
            // One very lucky cell is seldom alone, so there is no need to wait for the others.
            if cost < bar || 2 * luckiest[0] * (LUCKIEST as u64) < bar {
                return None;
            }
            let Some(cell) = cells.next() else { return Some(cost) };
            let digits = candidates(puzzle, cell).iter();
            let cases: Vec<_> = digits.map(|digit| with_clue(puzzle, cell, digit.get())).collect();
            luckiest[LUCKIEST - 1] = luckiest[LUCKIEST - 1].min(1 + self.guesses(&cases));
            luckiest.sort_unstable();
        }
    }

    fn guesses(&mut self, puzzles: &[Grid]) -> u64 {
        let before = self.solver.stats().guesses;
        self.solver.count_batch(puzzles, 2);
        self.solver.stats().guesses - before
    }
}

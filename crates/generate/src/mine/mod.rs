//! Searching for hard puzzles: change a few clues of the hardest so far, and keep what is harder.

mod hardness;
mod mutate;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ninefold_core::{Grid, Options, SimdLevel, Solver, Status};

pub use self::hardness::Find;
use self::hardness::{Appraiser, Threshold};
use crate::dig::{Dig, dig_all};
use crate::minimize::only_solution;
use crate::random::{Purpose, Random};
use crate::{Class, fill};

/// How many puzzles one probe changes.
const PARENTS: usize = 32;

/// The pool holds at least this many, so that one dead end does not stop the search.
const SMALLEST_POOL: usize = 100;

/// Searches for the minimal puzzles that need the hardest logic, and among those for the ones that
/// cost the solver most guesses.
///
/// The work goes in rounds. [`probe`](Self::probe) only reads the miner, so a round's probes can run
/// on many threads; [`keep`](Self::keep) then takes in what they found.
///
/// ```
/// let mut miner = ninefold_generate::Miner::new(42, 5);
/// for round in 0..3 {
///     miner.keep(miner.probe(round));
/// }
/// assert_eq!(miner.hardest().count(), 5);
/// ```
///
/// The same calls give the same puzzles on every machine. But guesses are counted on the solver's
/// search, so the puzzles may change between versions, as that is tuned.
#[derive(Clone, Debug)]
pub struct Miner {
    seed: u64,
    count: usize,
    options: Options,
    /// The hardest so far, hardest first. No two have equivalent solutions.
    pool: Vec<Find>,
    threshold: Threshold,
    /// The puzzles in the pool.
    pooled: BTreeSet<Class>,
    /// The puzzles that the caller started from or excluded.
    known: BTreeSet<Class>,
}

impl Miner {
    /// A miner that will keep the `count` hardest puzzles that it finds.
    pub fn new(seed: u64, count: usize) -> Self {
        let (options, threshold, pooled, known) = Default::default();
        Self { seed, count, options, pool: Vec::new(), threshold, pooled, known }
    }

    /// Uses this SIMD level if the processor has it. The puzzles are the same at every level.
    #[must_use]
    pub fn simd(self, level: SimdLevel) -> Self {
        Self { options: self.options.simd(level), ..self }
    }

    /// Measures a puzzle, to compare it with those found or to [start from](Self::start_from) it.
    ///
    /// # Errors
    ///
    /// The puzzle's status, if that is not [`Status::Unique`].
    pub fn appraise(&self, puzzle: &Grid) -> Result<Find, Status> {
        let outcome = self.solver().solve(puzzle);
        let solution = only_solution(&outcome).ok_or(outcome.status())?;
        let find = Appraiser::new(&self.options).measure(puzzle, solution, Threshold::default());
        find.ok_or(Status::Undecided)
    }

    /// Adds puzzles to make changes to. They and their equivalents are never among the
    /// [`hardest`](Self::hardest). A miner that is given none starts from random puzzles.
    pub fn start_from(&mut self, puzzles: Vec<Find>) {
        self.known.extend(puzzles.iter().map(|find| find.class));
        self.keep(puzzles);
    }

    /// Keeps these puzzles out of the [`hardest`](Self::hardest), as for those that are known
    /// already. One that the search meets may still lead it to others.
    pub fn exclude(&mut self, classes: impl IntoIterator<Item = Class>) {
        self.known.extend(classes);
    }

    /// Tries a batch of changes, and returns the puzzles that are hard enough to keep. Which
    /// changes depends on `index`, so give each probe its own.
    pub fn probe(&self, index: u64) -> Vec<Find> {
        let (mut random, mut solver) =
            (Random::new(Purpose::Mine, self.seed, index), self.solver());
        let puzzles = if self.pool.is_empty() {
            (0..PARENTS).map(|_| fill::solution(&mut random)).collect()
        } else {
            let parents: Vec<_> = (0..PARENTS).map(|_| self.parent(&mut random)).collect();
            mutate::children(&parents, &mut solver, &mut random)
        };
        let solved = puzzles.iter().zip(solver.solve_batch(&puzzles));
        let dig = |(puzzle, outcome)| {
            Some(Dig::clue_by_clue(puzzle, *only_solution(&outcome)?, &mut random))
        };
        let mut digs: Vec<Dig> = solved.filter_map(dig).collect();
        dig_all(&mut digs, &mut solver);
        let mut appraiser = Appraiser::new(&self.options);
        let new = digs.iter().filter(|dig| !self.pooled.contains(&Class::of(&dig.puzzle())));
        new.filter_map(|dig| appraiser.measure(&dig.puzzle(), &dig.solution, self.threshold))
            .collect()
    }

    /// Takes in what probes have found, and lets go of the easiest.
    pub fn keep(&mut self, finds: Vec<Find>) {
        self.pool.extend(finds);
        self.pool.sort_by_key(|find| (Reverse((find.tier, find.cost)), find.class));
        // Puzzles with one solution tend to differ by a clue or two, and would crowd the rest out.
        let mut solutions = BTreeSet::new();
        self.pool.retain(|find| solutions.insert(find.solution_class));
        let mut new = self.pool.iter().enumerate().filter(|(_, find)| self.is_new(find));
        if let Some((last, _)) = new.nth(self.count.max(SMALLEST_POOL) - 1) {
            self.pool.truncate(last + 1);
            let new = Vec::from_iter(self.pool.iter().filter(|find| self.is_new(find)));
            self.threshold = Threshold::set_by(&new, &self.pool);
        }
        self.pooled = self.pool.iter().map(|find| find.class).collect();
    }

    /// The hardest puzzles found so far, hardest first. No two have equivalent solutions, so no two
    /// are equivalent.
    pub fn hardest(&self) -> impl Iterator<Item = &Find> {
        self.pool.iter().filter(|find| self.is_new(find)).take(self.count)
    }

    fn is_new(&self, find: &Find) -> bool {
        !self.known.contains(&find.class)
    }

    /// A puzzle from the pool, more often a harder one.
    fn parent(&self, random: &mut Random) -> Grid {
        let ranks = (0..2).map(|_| random.below(self.pool.len()));
        *self.pool[ranks.min().unwrap_or(0)].puzzle()
    }

    fn solver(&self) -> Solver {
        Solver::with_options(self.options.clone())
    }
}

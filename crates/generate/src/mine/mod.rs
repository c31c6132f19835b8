//! Searching for hard puzzles: change a few clues of the hardest so far, and keep what is harder.

mod hardness;
mod mutate;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ninefold_core::{Grid, Options, SimdLevel, Solver, Status};

pub use self::hardness::Find;
use self::hardness::{Appraiser, Threshold};
use crate::class::Class;
use crate::dig::{Dig, dig_all};
use crate::fill;
use crate::lists::{IntoVec, sorted_by_key};
use crate::minimize::only_solution;
use crate::random::{Purpose, Random};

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
        self.exclude(puzzles.iter().map(|find| find.class));
        self.keep(puzzles);
    }

    /// Keeps these puzzles out of the [`hardest`](Self::hardest), as for those that are known
    /// already. One that the search meets may still lead it to others.
    pub fn exclude(&mut self, classes: impl IntoIterator<Item = Class>) {
        classes.into_iter().for_each(|class| self.add_known(class));
    }

    fn add_known(&mut self, class: Class) {
        self.known.insert(class);
    }

    /// Tries a batch of changes, and returns the puzzles that are hard enough to keep. Which
    /// changes depends on `index`, so give each probe its own.
    pub fn probe(&self, index: u64) -> Vec<Find> {
        let (mut random, mut solver) =
            (Random::new(Purpose::Mine, self.seed, index), self.solver());
        let puzzles = if self.pool.is_empty() {
            (0..PARENTS).map(|_| fill::solution(&mut random)).into_vec()
        } else {
            let parents = (0..PARENTS).map(|_| self.parent(&mut random)).into_vec();
            mutate::children(&parents, &mut solver, &mut random)
        };
        let mut digs = Vec::new();
        for (index, outcome) in solver.solve_batch(&puzzles).iter().enumerate() {
            if let Some(&solution) = only_solution(outcome) {
                digs.push(Dig::clue_by_clue(&puzzles[index], solution, &mut random));
            }
        }
        dig_all(&mut digs, &mut solver);
        let (mut appraiser, mut finds) = (Appraiser::new(&self.options), Vec::new());
        for dig in &digs {
            if !self.pooled.contains(&Class::of(&dig.puzzle()))
                && let Some(find) = appraiser.measure(&dig.puzzle(), &dig.solution, self.threshold)
            {
                finds.push(find);
            }
        }
        finds
    }

    /// Takes in what probes have found, and lets go of the easiest.
    pub fn keep(&mut self, finds: Vec<Find>) {
        self.pool.extend_from_slice(&finds);
        let ranked =
            sorted_by_key(&self.pool, |find| (Reverse((find.tier, find.cost)), find.class));
        let (mut solutions, mut new) = (BTreeSet::new(), Vec::new());
        (self.pool, self.pooled) = Default::default();
        for &find in &ranked {
            // Puzzles with one solution tend to differ by a clue or two, and would crowd the rest out.
            if !solutions.insert(find.solution_class) {
                continue;
            }
            self.pool.push(find);
            self.pooled.insert(find.class);
            if self.is_new(&find) {
                new.push(find);
            }
            if new.len() == self.count.max(SMALLEST_POOL) {
                self.threshold = Threshold::set_by(&new, &self.pool);
                break;
            }
        }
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
        let rank = random.below(self.pool.len()).min(random.below(self.pool.len()));
        *self.pool[rank].puzzle()
    }

    fn solver(&self) -> Solver {
        Solver::with_options(self.options.clone())
    }
}

//! Dropping the clues that a puzzle does not need.

use ninefold_core::{Grid, Options, Outcome, Puzzle, Solver, Status};

use crate::dig::{Dig, dig_all};
use crate::lists::IntoVec;
use crate::random::{Purpose, Random};
use crate::variant::{Draft, Goal};

/// Drops clues from puzzles until each one left is needed.
///
/// Which clues are left depends on the order they are tried in. That order is random, and is fixed
/// by the seed and by an index that comes with each puzzle, such as its position in a file.
///
/// ```
/// use ninefold_core::Grid;
/// use ninefold_generate::Minimizer;
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let minimal = Minimizer::new(42).minimize(0, &puzzle).expect("it has one solution");
/// assert!(minimal.clues() < puzzle.clues());
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Minimizer {
    seed: u64,
    /// Proves the puzzles unique, within the caller's budget.
    prover: Solver,
    /// Tests their clues. It has no budget, since every test needs an answer.
    tester: Solver,
}

/// A puzzle without the givens that it was shown not to need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimized {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// How many givens stayed because their test ran out of work. With none, the puzzle is minimal.
    pub undecided_clues: usize,
}

impl Minimizer {
    /// A minimizer with the solver's default options.
    pub fn new(seed: u64) -> Self {
        Self::with_options(seed, Options::default())
    }

    /// A minimizer that uses these options' SIMD level. Their guess budget and cancel token apply
    /// to the proof that a puzzle is unique; one that passes is minimized to the end.
    pub fn with_options(seed: u64, options: Options) -> Self {
        let prover = Solver::with_options(options.first(false));
        let tester = Solver::with_options(Options::default().simd(prover.simd()));
        Self { seed, prover, tester }
    }

    /// A minimal puzzle with the same solution, whose clues are among those of `puzzle`.
    ///
    /// # Errors
    ///
    /// The puzzle's status, if that is not [`Status::Unique`].
    pub fn minimize(&mut self, index: u64, puzzle: &Grid) -> Result<Grid, Status> {
        self.minimize_batch(&[(index, *puzzle)]).remove(0)
    }

    /// What [`minimize`](Self::minimize) gives for each index and puzzle, several times faster.
    pub fn minimize_batch(&mut self, puzzles: &[(u64, Grid)]) -> Vec<Result<Grid, Status>> {
        let mut results = Vec::new();
        for puzzles in puzzles.chunks(Solver::BATCH_SIZE) {
            results.append(&mut self.in_lockstep(puzzles));
        }
        results
    }

    /// The same for a puzzle of any layout and rules. Only givens go: rules and pencilmarks stay.
    ///
    /// Unless the puzzle is a classic grid, each given is tested within a budget of work, and stays
    /// if that runs out. That is usual only in the largest grids.
    ///
    /// # Errors
    ///
    /// The puzzle's status, if that is not [`Status::Unique`].
    pub fn minimize_puzzle(&mut self, index: u64, puzzle: &Puzzle) -> Result<Minimized, Status> {
        if let Some(grid) = puzzle.to_grid() {
            return Ok(Minimized {
                puzzle: self.minimize(index, &grid)?.into(),
                undecided_clues: 0,
            });
        }
        let outcome = self.prover.solve(puzzle);
        let solution = only_solution(&outcome).ok_or(outcome.status())?;
        let givens = puzzle.layout().cells().filter(|&cell| puzzle.get(cell).is_some());
        let mut givens = givens.map(|cell| [cell.index()]).into_vec();
        Random::new(Purpose::Minimize, self.seed, index).shuffle(&mut givens);
        let mut draft = Draft::new(puzzle, solution);
        Goal::Unique.dig(&mut draft, &givens.iter().map(|given| &given[..]).into_vec());
        Ok(Minimized { puzzle: draft.puzzle(), undecided_clues: draft.undecided_clues })
    }

    fn in_lockstep(&mut self, puzzles: &[(u64, Grid)]) -> Vec<Result<Grid, Status>> {
        let grids = puzzles.iter().map(|&(_, puzzle)| puzzle).into_vec();
        let outcomes = self.prover.solve_batch(&grids);
        let mut digs = Vec::with_capacity(puzzles.len());
        for (place, (index, puzzle)) in puzzles.iter().enumerate() {
            if let Some(&solution) = only_solution(&outcomes[place]) {
                let mut random = Random::new(Purpose::Minimize, self.seed, *index);
                digs.push(Dig::clue_by_clue(puzzle, solution, &mut random));
            }
        }
        dig_all(&mut digs, &mut self.tester);
        let mut minimal = digs.iter().map(Dig::puzzle);
        let result = |outcome: &Outcome| {
            only_solution(outcome).and_then(|_| minimal.next()).ok_or(outcome.status())
        };
        outcomes.iter().map(result).into_vec()
    }
}

/// The solution, if it is proven unique.
pub(crate) fn only_solution<P>(outcome: &Outcome<P>) -> Option<&P> {
    outcome.solution().filter(|_| outcome.status() == Status::Unique)
}

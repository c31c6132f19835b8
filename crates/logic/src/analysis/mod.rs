//! Facts about a puzzle that collectors sort by, and its true candidates.

mod backdoor;
pub(crate) mod candidates;

use ninefold_core::{Cell, Options, Puzzle, Solver, Status, Trials};

use self::backdoor::Backdoors;
use self::candidates::with_cell;

/// Finds facts about puzzles.
///
/// ```
/// use ninefold_core::{Grid, Puzzle};
/// use ninefold_logic::Analyzer;
///
/// let puzzle: Grid =
///     "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1".parse()?;
/// let analysis = Analyzer::new().analyze(&Puzzle::from(puzzle));
/// assert_eq!((analysis.clues, analysis.minimal), (21, Some(true)));
/// assert_eq!(analysis.backdoor.map(|cells| cells.len()), Some(3));
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analyzer {
    /// Goes on to prove a solution unique.
    prover: Solver,
    /// Stops at the first solution.
    finder: Solver,
    backdoors: Backdoors,
}

/// What [`Analyzer::analyze`] finds. A fact is `None` for a puzzle that it does not apply to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The puzzle's status. If the budget or cancelling left a fact open, it says that instead.
    pub status: Status,
    /// The number of givens.
    pub clues: usize,
    /// Whether every given is needed. It applies to a unique puzzle without pencilmarks.
    pub minimal: Option<bool>,
    /// Its [automorphisms](ninefold_core::Grid::automorphisms), if it is a classic grid.
    pub automorphisms: Option<u32>,
    /// A smallest set of cells that, once filled in, let naked and hidden singles finish. Of several
    /// it is the first in reading order. It applies to a unique classic grid.
    pub backdoor: Option<Vec<Cell>>,
}

impl Analyzer {
    /// An analyzer with the solver's default options.
    pub fn new() -> Self {
        Self::with_options(Options::default())
    }

    /// An analyzer that searches with these options. A guess budget applies to each of its searches.
    pub fn with_options(options: Options) -> Self {
        let solver = |first| Solver::with_options(options.clone().first(first));
        let (prover, cancel) = (solver(false), options.cancel_token().cloned());
        let backdoors = Backdoors { trials: Trials::with_simd(prover.simd()), cancel };
        Self { prover, finder: solver(true), backdoors }
    }

    /// The facts about a puzzle of any layout and rules.
    pub fn analyze(&mut self, puzzle: &Puzzle) -> Analysis {
        let (outcome, grid) = (self.prover.solve(puzzle), puzzle.to_grid());
        let mut analysis = Analysis {
            status: outcome.status(),
            clues: puzzle.clues(),
            minimal: None,
            automorphisms: grid.map(|grid| grid.automorphisms()),
            backdoor: None,
        };
        if let (Status::Unique, Some(solution)) = (outcome.status(), outcome.solution())
            && !puzzle.has_pencilmarks()
        {
            analysis.minimal = self.is_minimal(puzzle).map_err(|it| analysis.status = it).ok();
            if grid.is_some() {
                let cells = self.backdoors.smallest(puzzle, solution);
                analysis.backdoor = cells.map_err(|it| analysis.status = it).ok();
            }
        }
        analysis
    }

    /// The puzzle with only the digits that each cell takes in some solution. It has the same layout
    /// and rules, and so the same solutions. For a unique puzzle it is the solution.
    ///
    /// # Errors
    ///
    /// The puzzle's status if it has no solution, or that of a search that was stopped.
    pub fn true_candidates(&mut self, puzzle: &Puzzle) -> Result<Puzzle, Status> {
        candidates::true_candidates(puzzle, &mut self.finder)
    }

    /// A given of a unique puzzle is needed if there is a solution with another digit in its cell.
    fn is_minimal(&mut self, puzzle: &Puzzle) -> Result<bool, Status> {
        let (layout, cells) = (puzzle.layout(), puzzle.candidates());
        let mut denials = Vec::new();
        for (cell, &given) in cells.iter().enumerate() {
            if given.len() == 1 {
                denials.push(with_cell(puzzle, cells, cell, layout.digits() - given));
            }
        }
        // Only classic puzzles gain from a batch. The others stop at the first spare given.
        let at_once = if puzzle.is_classic() { cells.len() } else { 1 };
        let mut verdict = Ok(true);
        for puzzles in denials.chunks(at_once) {
            for outcome in &self.finder.solve_batch(puzzles) {
                match outcome.status() {
                    Status::Unsolvable | Status::Invalid => return Ok(false),
                    stopped @ (Status::Undecided | Status::Cancelled) => verdict = Err(stopped),
                    _ => {}
                }
            }
        }
        verdict
    }
}

impl Default for Analyzer {
    fn default() -> Self {
        Self::new()
    }
}

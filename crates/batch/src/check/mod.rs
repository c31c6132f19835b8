//! Judging the answers to a file of puzzles, finished or not.

mod columns;
mod file;

use ninefold_core::text::{Malformed, Symbols};
use ninefold_core::{Cell, Grid, Options, Puzzle, ReviewError, Solver, Status};

pub use self::columns::AnswerColumns;
pub use self::file::{AnswerFile, AnswerFileError};
use crate::read::{Record, Stated};

/// Scoring a wrong answer takes a search, which a verdict alone does not. It gives up after this
/// many guesses, so that one very hard puzzle cannot hold up a file.
const SCORING_GUESSES: u64 = 100_000;

/// Judges the answers to records.
///
/// ```
/// use ninefold_batch::{Batch, Checker};
///
/// let text = "puzzle,solution\n1..4..1..3..4..3,1234341223414132\n";
/// Batch::new("example", text.as_bytes())?.check(&Checker::new().scores(true), |_, verdict| {
///     let verdict = verdict.unwrap();
///     assert_eq!(verdict.reason.as_deref(), Some("r4c4 is 2, but the given is 3"));
///     assert_eq!(verdict.cells_right, Some(0.9));
///     Ok(())
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    solver: Solver,
    is_partial: bool,
    scores: bool,
}

/// What a [`Checker`] found: its verdict on one answer.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// The answer that was judged, if one was given.
    pub answer: Option<Stated>,
    /// Why it is not correct, or `None` if it is.
    pub reason: Option<String>,
    /// Whether the search for a game's solution was stopped, so that the answer may yet be right.
    pub is_undecided: bool,
    /// The share of the puzzle's blanks that are filled rightly, from 0 to 1, if it is known.
    pub cells_right: Option<f64>,
    /// The cells at fault, where a search has looked for them.
    pub wrong_cells: Vec<Cell>,
}

impl Checker {
    /// For finished answers: any that keeps the givens and the rules is correct.
    pub fn new() -> Self {
        let solver = Solver::with_options(Options::default().max_guesses(SCORING_GUESSES));
        Self { solver, is_partial: false, scores: false }
    }

    /// For games in progress: entries are correct if they lead to a solution, which is searched
    /// for with these options.
    pub fn partial(options: Options) -> Self {
        Self { solver: Solver::with_options(options), is_partial: true, scores: true }
    }

    /// Also finds [`Check::cells_right`] for a wrong answer, if 100,000 guesses are enough to
    /// solve its puzzle. A game in progress always has it.
    #[must_use]
    pub fn scores(self, scores: bool) -> Self {
        Self { scores, ..self }
    }

    /// Judges an answer to the puzzle of `record`, such as its own [`solution`](Record::solution).
    /// A malformed record has no verdict.
    pub fn check(&mut self, record: Record<'_>, answer: Option<Stated>) -> Option<Check> {
        let puzzle = record.puzzle().ok()?.to_puzzle();
        let answer = answer.filter(|answer| !answer.text.trim().is_empty());
        let cells = answer.as_ref().map(|answer| &answer.cells);
        let verdict = self.check_puzzle(&puzzle, cells, record.source().symbols());
        Some(Check { answer, ..verdict })
    }

    /// Judges what was read as an answer to `puzzle`, if one was given. The reason has its digits
    /// in `symbols`, and [`Check::answer`] is left empty.
    pub fn check_puzzle(
        &mut self,
        puzzle: &Puzzle,
        answer: Option<&Result<Puzzle, Malformed>>,
        symbols: Symbols,
    ) -> Check {
        let unreadable = |reason: String| Check {
            reason: Some(reason),
            cells_right: Some(0.0),
            ..Check::default()
        };
        match answer {
            None => unreadable("no answer is given".into()),
            Some(Err(cause)) => unreadable(cause.to_string()),
            Some(Ok(entries)) if self.is_partial => self.review(puzzle, entries),
            Some(Ok(cells)) => self.judge(puzzle, cells, symbols),
        }
    }

    /// The same for a classic grid, and much faster if the answer is right.
    #[inline]
    pub fn check_grid(&mut self, puzzle: &Grid, answer: &Grid) -> Check {
        if !self.is_partial && puzzle.judge(answer).is_ok() {
            return Check { cells_right: Some(1.0), ..Check::default() };
        }
        self.check_puzzle(&Puzzle::from(*puzzle), Some(&Ok((*answer).into())), Symbols::Standard)
    }

    fn judge(&mut self, puzzle: &Puzzle, answer: &Puzzle, symbols: Symbols) -> Check {
        let Err(mistake) = puzzle.judge(answer) else {
            return Check { cells_right: Some(1.0), ..Check::default() };
        };
        let reason = Some(mistake.describe(|digit| symbols.write(digit)).to_string());
        let scored = if self.scores { self.review(puzzle, answer) } else { Check::default() };
        Check { reason, is_undecided: false, ..scored }
    }

    fn review(&mut self, puzzle: &Puzzle, entries: &Puzzle) -> Check {
        match self.solver.review(puzzle, entries) {
            Ok(review) => {
                let name = |cell: &Cell| cell.name(puzzle.layout().size()).to_string();
                let names: Vec<String> = review.wrong_cells().iter().map(name).collect();
                Check {
                    reason: (!names.is_empty()).then(|| names.join(" ")),
                    cells_right: Some(review.cells_right()),
                    wrong_cells: review.wrong_cells().into(),
                    ..Check::default()
                }
            }
            Err(error) => Check {
                reason: Some(error.to_string()),
                is_undecided: matches!(
                    error,
                    ReviewError::Unsolved(Status::Undecided | Status::Cancelled)
                ),
                ..Check::default()
            },
        }
    }
}

impl Default for Checker {
    fn default() -> Self {
        Self::new()
    }
}

impl Check {
    /// `correct`, `wrong` or `undecided`.
    pub fn status(&self) -> &'static str {
        match (&self.reason, self.is_undecided) {
            (None, _) => "correct",
            (Some(_), false) => "wrong",
            (Some(_), true) => "undecided",
        }
    }
}

//! Grading a puzzle of any layout and rules by the least that solves it: singles, or trial and error.

mod constraint;
mod network;
mod propagate;
mod scale;

use ninefold_core::{CancelToken, Options, Puzzle, Solver, Status};

use self::network::Network;
use self::propagate::{Propagator, candidate_bits, is_solved};
pub use self::scale::Grade;
use crate::error::NotUnique;
use crate::rater::Rater;

/// Grades puzzles of any layout and rules. It is faster when reused for puzzles of one kind.
///
/// ```
/// use ninefold_core::{Layout, Puzzle};
/// use ninefold_logic::{Difficulty, Grade, Grader};
///
/// let digits = [1, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 2, 3];
/// let grade = Grader::new().grade(&Puzzle::from_digits(Layout::standard(4)?, &digits)?)?;
/// assert_eq!((grade, grade.difficulty()), (Grade::HiddenSingle, Difficulty::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Grader {
    solver: Solver,
    /// It finds the trial depth of a classic grid far faster.
    rater: Rater,
    cancel: Option<CancelToken>,
    /// The constraints of the last puzzle, which serve the next if it has the same layout and rules.
    network: Option<Network>,
}

impl Grader {
    /// A grader with the default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// A grader that proves uniqueness by a solver with these options. Their token also cancels the
    /// grading.
    pub fn with_options(options: Options) -> Self {
        let (cancel, rater) =
            (options.cancel_token().cloned(), Rater::with_options(options.clone()));
        Self { solver: Solver::with_options(options.first(false)), rater, cancel, network: None }
    }

    /// The puzzle's grade.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proven unique, or the grading is cancelled.
    pub fn grade(&mut self, puzzle: &Puzzle) -> Result<Grade, NotUnique> {
        let outcome = self.solver.solve(puzzle);
        let solution = outcome.solution().filter(|_| outcome.status() == Status::Unique);
        let solution = solution.ok_or(NotUnique(outcome.status()))?;
        let grid = puzzle.to_grid();
        let ceiling = if grid.is_some() { Grade::NakedSingle } else { Grade::TrialDepth2 };
        match (self.grade_up_to(puzzle, solution, ceiling), grid) {
            (Some(grade), _) => Ok(grade),
            (None, Some(grid)) => Ok(Grade::ALL[1 + usize::from(self.rater.trial_depth(&grid)?)]),
            _ if is_cancelled(self.cancel.as_ref()) => Err(NotUnique(Status::Cancelled)),
            _ => Ok(Grade::TrialDepth3),
        }
    }

    /// The grade of a puzzle that has this solution, if that is at most `ceiling` and below
    /// [`Grade::TrialDepth3`]. It tries nothing harder, and makes no search.
    ///
    /// A grade also proves that the solution is the only one. There is none if the grading is
    /// cancelled, or if `solution` does not solve the puzzle.
    pub fn grade_up_to(
        &mut self,
        puzzle: &Puzzle,
        solution: &Puzzle,
        ceiling: Grade,
    ) -> Option<Grade> {
        self.network.take_if(|network| !network.describes(puzzle));
        let network = self.network.get_or_insert_with(|| Network::new(puzzle));
        let is_cancelled = || is_cancelled(self.cancel.as_ref());
        let mut propagator = Propagator::new(network, &is_cancelled);
        let safe = candidate_bits(solution);
        let mut cells = propagator.start(puzzle).ok().filter(|cells| cells.len() == safe.len())?;
        // What a lesser grade eliminates, a greater one would too, so each goes on from the last.
        for &grade in
            Grade::ALL.iter().take_while(|&&grade| grade <= ceiling.min(Grade::TrialDepth2))
        {
            match grade {
                Grade::HiddenSingle => {}
                Grade::NakedSingle => propagator.allow_naked_singles(&mut cells).ok()?,
                _ => propagator.eliminate_failures(&mut cells, grade.trial_depth(), &safe).ok()?,
            }
            if is_solved(&cells) {
                let agrees = cells.iter().zip(&safe).all(|(cell, digit)| cell & digit != 0);
                return agrees.then_some(grade);
            }
        }
        None
    }
}

fn is_cancelled(token: Option<&CancelToken>) -> bool {
    token.is_some_and(CancelToken::is_cancelled)
}

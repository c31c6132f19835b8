//! Rating a puzzle: solve it by the easiest step each time, and keep the hardest.

use ninefold_core::{Grid, Options, Puzzle, Solver, Status, Trials};

use crate::error::{NotRatable, NotUnique};
use crate::finder::Finder;
use crate::finding::Effect;
use crate::marks::{Marks, givens_and_pencilmarks};
use crate::patterns::singles;
use crate::rating::Rating;
use crate::technique::Techniques;
use crate::trial;
use crate::verdict::{FullVerdict, Hardest, Verdict};

/// Rates classic puzzles. It keeps its working memory, so use one per thread for many puzzles.
#[derive(Clone, Debug, Default)]
pub struct Rater {
    solver: Solver,
    finder: Finder,
    /// Made when a trial depth is first needed.
    trials: Option<Trials>,
    techniques: Techniques,
    always_trial_depth: bool,
}

/// How far the rating of one puzzle has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatingProgress {
    /// The number of steps taken.
    pub steps: usize,
    /// The number of cells not yet filled.
    pub blanks: usize,
    /// The rating of the hardest step so far.
    pub rating: Rating,
}

type Report<'a> = &'a mut dyn FnMut(RatingProgress);

impl Rater {
    /// A rater with the default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// A rater that proves uniqueness by a solver with these options, whatever they say about
    /// stopping at the [first](Options::first) solution. Their token also cancels the rating.
    pub fn with_options(options: Options) -> Self {
        let mut finder = Finder::default();
        finder.cancel = options.cancel_token().cloned();
        let solver = Solver::with_options(options.first(false));
        Self {
            solver,
            finder,
            trials: None,
            techniques: Techniques::ALL,
            always_trial_depth: false,
        }
    }

    /// Whether to go on with [nested chains](Techniques::NESTED) where a puzzle would otherwise
    /// get [`Rating::BEYOND`]. That is much slower.
    #[must_use]
    pub fn nested(self, nested: bool) -> Self {
        let techniques =
            if nested { Techniques::ALL | Techniques::NESTED } else { Techniques::ALL };
        Self { techniques, ..self }
    }

    /// Whether [`Rater::rate_in_full`] gives every puzzle's trial depth.
    #[must_use]
    pub fn always_trial_depth(self, always_trial_depth: bool) -> Self {
        Self { always_trial_depth, ..self }
    }

    /// The puzzle's rating, and what earns it.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proven unique, or the rating is cancelled.
    pub fn rate(&mut self, puzzle: &Grid) -> Result<Verdict, NotUnique> {
        let solution = self.solve(puzzle)?;
        Ok(self.full_verdict(&Marks::new(puzzle), &solution, &mut |_| {})?.verdict)
    }

    /// The ratings of a classic puzzle, with or without pencilmarks. A cell with just one candidate
    /// counts as filled. `report` is called before each search for a step. Hidden singles that
    /// cannot raise the rating are placed with no search.
    ///
    /// ```
    /// use ninefold_core::Grid;
    ///
    /// let puzzle: Grid =
    ///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
    /// let full = ninefold_logic::Rater::new().rate_in_full(&puzzle.into(), |_| {})?;
    /// assert_eq!(full.to_string(), "2.6/1.2/1.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the puzzle is of another kind or is not proven unique, or the rating is cancelled.
    pub fn rate_in_full(
        &mut self,
        puzzle: &Puzzle,
        mut report: impl FnMut(RatingProgress),
    ) -> Result<FullVerdict, NotRatable> {
        self.rate_puzzle(puzzle, &mut report)
    }

    fn rate_puzzle(
        &mut self,
        puzzle: &Puzzle,
        report: Report<'_>,
    ) -> Result<FullVerdict, NotRatable> {
        let (marks, solution) = match puzzle.to_grid() {
            Some(grid) => (Marks::new(&grid), self.solve(&grid)?),
            None => {
                let (grid, pencilmarks) = givens_and_pencilmarks(puzzle)?;
                let marks = Marks::with_pencilmarks(&grid, pencilmarks)?;
                let solution = unique(marks.solve(&mut self.solver))?;
                (marks, solution)
            }
        };
        let mut full = self.full_verdict(&marks, &solution, report)?;
        if self.always_trial_depth && full.trial_depth.is_none() {
            full.trial_depth = Some(self.depth(&marks, &solution)?);
        }
        Ok(full)
    }

    /// What [`Rater::rate`] gives if the rating is at most `ceiling`, and otherwise `None`.
    /// It gives up at the first step that is too hard, and never tries a harder technique.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proven unique, or the rating is cancelled.
    pub fn rate_up_to(
        &mut self,
        puzzle: &Grid,
        ceiling: Rating,
    ) -> Result<Option<Verdict>, NotUnique> {
        if ceiling == Rating::BEYOND {
            return self.rate(puzzle).map(Some);
        }
        self.solve(puzzle)?;
        let verdict = self.take_steps(Marks::new(puzzle), ceiling, &mut |_| {})?.verdict;
        Ok(Some(verdict).filter(|verdict| verdict.rating <= ceiling))
    }

    /// How deeply trial and error must nest: 0 to 3, where 3 means three or more.
    ///
    /// At depth 0, singles solve the puzzle. At depth *n*, they do so with the help of removing any
    /// candidate that leads to a contradiction at depth *n* − 1. Equivalent puzzles have one depth.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proven unique, or the search is cancelled.
    pub fn trial_depth(&mut self, puzzle: &Grid) -> Result<u8, NotUnique> {
        let solution = self.solve(puzzle)?;
        self.depth(&Marks::new(puzzle), &solution)
    }

    fn solve(&mut self, puzzle: &Grid) -> Result<Grid, NotUnique> {
        let outcome = self.solver.solve(puzzle);
        unique((outcome.status(), outcome.solution().copied()))
    }

    fn depth(&mut self, marks: &Marks, solution: &Grid) -> Result<u8, NotUnique> {
        let trials = self.trials.get_or_insert_with(|| Trials::with_simd(self.solver.simd()));
        let depth =
            trial::depth(trials, &marks.pencilmarks(), solution, &|| self.finder.is_cancelled());
        depth.ok_or(NotUnique(Status::Cancelled))
    }

    fn full_verdict(
        &mut self,
        marks: &Marks,
        solution: &Grid,
        report: Report<'_>,
    ) -> Result<FullVerdict, NotUnique> {
        let mut full = self.take_steps(marks.clone(), Rating::BEYOND, report)?;
        if full.verdict.rating == Rating::BEYOND {
            let depth = self.depth(marks, solution)?;
            (full.verdict.hardest, full.trial_depth) = (Hardest::TrialDepth(depth), Some(depth));
        }
        Ok(full)
    }

    /// Solves by steps of up to `ceiling`. If they run out, the rating is [`Rating::BEYOND`].
    fn take_steps(
        &mut self,
        mut marks: Marks,
        ceiling: Rating,
        report: Report<'_>,
    ) -> Result<FullVerdict, NotUnique> {
        let allowed = self.techniques.up_to(ceiling);
        let (mut rating, mut hardest, mut steps) = (Rating::ZERO, Hardest::Nothing, 0);
        let (mut pearl, mut diamond) = (None, None);
        while !marks.open().is_empty() {
            report(RatingProgress { steps, blanks: marks.open().len(), rating });
            let found = self.finder.find(&marks, allowed);
            let Some(step) = found.as_ref().filter(|step| step.rating <= ceiling) else {
                if self.finder.is_cancelled() {
                    return Err(NotUnique(Status::Cancelled));
                }
                rating = Rating::BEYOND;
                break;
            };
            if step.rating > rating {
                (rating, hardest) = (step.rating, Hardest::Technique(step.technique));
            }
            diamond.get_or_insert(rating);
            if matches!(step.effect, Effect::Place(_)) {
                pearl.get_or_insert(rating);
            }
            step.effect.apply(&mut marks);
            steps += 1;
            // Once a digit has been placed, steps that are no harder change none of the ratings.
            if pearl.is_some() {
                steps += singles::place_hidden(&mut marks, rating);
            }
        }
        let (pearl, diamond) = (pearl.unwrap_or(rating), diamond.unwrap_or(rating));
        Ok(FullVerdict { verdict: Verdict { rating, hardest }, pearl, diamond, trial_depth: None })
    }
}

fn unique((status, solution): (Status, Option<Grid>)) -> Result<Grid, NotUnique> {
    solution.filter(|_| status == Status::Unique).ok_or(NotUnique(status))
}

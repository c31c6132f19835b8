//! Rating a puzzle: solve it by the easiest step each time, and keep the hardest.

use std::fmt;

use ninefold_core::{Grid, Options, Solver, Status};

use crate::ladder::Ladder;
use crate::marks::Marks;
use crate::{Rating, Technique, Techniques, trial};

/// Rates classic puzzles. It keeps its working memory, so use one per thread for many puzzles.
#[derive(Clone, Debug, Default)]
pub struct Rater {
    solver: Solver,
    ladder: Ladder,
}

impl Rater {
    /// A rater with the default solver.
    pub fn new() -> Self {
        Self::default()
    }

    /// A rater that proves uniqueness by a solver with these options.
    pub fn with_options(options: Options) -> Self {
        Self { solver: Solver::with_options(options), ladder: Ladder::default() }
    }

    /// The puzzle's rating, and what earns it.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proven unique.
    pub fn rate(&mut self, puzzle: &Grid) -> Result<Verdict, NotUnique> {
        let solution = self.solve(puzzle)?;
        Ok(self.climb(puzzle, Rating::BEYOND).unwrap_or_else(|| Verdict {
            rating: Rating::BEYOND,
            hardest: Hardest::TrialDepth(trial::depth(puzzle, &solution)),
        }))
    }

    /// What [`Rater::rate`] gives if the rating is at most `ceiling`, and otherwise `None`.
    /// It gives up at the first step that is too hard, and never tries a harder technique.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proven unique.
    pub fn rate_up_to(
        &mut self,
        puzzle: &Grid,
        ceiling: Rating,
    ) -> Result<Option<Verdict>, NotUnique> {
        if ceiling == Rating::BEYOND {
            return self.rate(puzzle).map(Some);
        }
        self.solve(puzzle)?;
        Ok(self.climb(puzzle, ceiling))
    }

    /// How deeply trial and error must nest: 0 to 3, where 3 means three or more.
    ///
    /// At depth 0, singles solve the puzzle. At depth *n*, they do so with the help of removing any
    /// candidate that leads to a contradiction at depth *n* − 1. Equivalent puzzles have one depth.
    ///
    /// # Errors
    ///
    /// If the puzzle is not proven unique.
    pub fn trial_depth(&mut self, puzzle: &Grid) -> Result<u8, NotUnique> {
        Ok(trial::depth(puzzle, &self.solve(puzzle)?))
    }

    fn solve(&mut self, puzzle: &Grid) -> Result<Grid, NotUnique> {
        let outcome = self.solver.solve(puzzle);
        let solution = outcome.solution().filter(|_| outcome.status() == Status::Unique);
        solution.copied().ok_or(NotUnique(outcome.status()))
    }

    fn climb(&mut self, puzzle: &Grid, ceiling: Rating) -> Option<Verdict> {
        let allowed = Techniques::ALL.iter().filter(|it| it.rating() <= ceiling).collect();
        let mut marks = Marks::new(puzzle);
        let mut verdict = Verdict { rating: Rating::ZERO, hardest: Hardest::Nothing };
        while !marks.open().is_empty() {
            let step = self.ladder.find(&marks, allowed).filter(|step| step.rating <= ceiling)?;
            if step.rating > verdict.rating {
                verdict =
                    Verdict { rating: step.rating, hardest: Hardest::Technique(step.technique) };
            }
            step.effect.apply(&mut marks);
        }
        Some(verdict)
    }
}

/// A puzzle's rating, and what earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    rating: Rating,
    hardest: Hardest,
}

impl Verdict {
    /// The rating of the hardest step.
    pub fn rating(self) -> Rating {
        self.rating
    }

    /// What the hardest step needs.
    pub fn hardest(self) -> Hardest {
        self.hardest
    }
}

/// The hardest thing a puzzle needs. Displayed as `forcing-chain`, `trial-depth-2` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Hardest {
    /// The grid is already full.
    Nothing,
    /// The technique of the first step with the highest rating.
    Technique(Technique),
    /// The techniques ran out, and this is the puzzle's [trial depth](Rater::trial_depth).
    TrialDepth(u8),
}

impl fmt::Display for Hardest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.pad("none"),
            Self::Technique(technique) => technique.fmt(f),
            Self::TrialDepth(depth) => f.pad(&format!("trial-depth-{depth}")),
        }
    }
}

/// A puzzle was not proven to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}", match .0 {
    Status::Multiple => "the puzzle has more than one solution",
    Status::Unsolvable => "the puzzle has no solution",
    Status::Invalid => "two of the puzzle's digits clash",
    _ => "the search stopped before proving the puzzle unique",
})]
pub struct NotUnique(pub(crate) Status);

impl NotUnique {
    /// What the solver found instead.
    pub fn status(self) -> Status {
        self.0
    }
}

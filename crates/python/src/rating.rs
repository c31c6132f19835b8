//! The difficulty of a puzzle of any kind.

use ninefold_core::{Options, Puzzle};
use ninefold_logic::{Difficulty, FullVerdict, Grade, Grader, NotRatable, NotUnique, Rater};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rated {
    /// On the scale of Sudoku Explainer, which only classic puzzles have a place on.
    Classic(FullVerdict),
    Other(Grade),
}

impl Rated {
    pub(crate) fn classic(self) -> Option<FullVerdict> {
        match self {
            Self::Classic(full) => Some(full),
            Self::Other(_) => None,
        }
    }

    pub(crate) fn difficulty(self) -> Difficulty {
        match self {
            Self::Classic(full) => full.verdict().rating().difficulty(),
            Self::Other(grade) => grade.difficulty(),
        }
    }

    pub(crate) fn hardest(self) -> Hardest {
        match self {
            Self::Classic(full) => Hardest::Classic(full.verdict().hardest()),
            Self::Other(grade) => Hardest::Other(grade),
        }
    }
}

/// The hardest thing that a puzzle of any kind needs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hardest {
    Classic(ninefold_logic::Hardest),
    Other(Grade),
}

impl Hardest {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Classic(hardest) => hardest.to_string(),
            Self::Other(grade) => grade.to_string(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Raters {
    classic: Rater,
    other: Grader,
}

impl Raters {
    pub(crate) fn new(options: Options, nested: bool) -> Self {
        let classic = Rater::with_options(options.clone()).nested(nested);
        Self { classic, other: Grader::with_options(options) }
    }

    pub(crate) fn rate(&mut self, puzzle: &Puzzle) -> Result<Rated, NotUnique> {
        match self.classic.rate_in_full(puzzle, |_| {}) {
            Ok(full) => Ok(Rated::Classic(full)),
            Err(NotRatable::NotUnique(error)) => Err(error),
            Err(_) => self.other.grade(puzzle).map(Rated::Other),
        }
    }
}

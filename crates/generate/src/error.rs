//! Why a request is refused.

use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_core::{RuleError, UnitName};
use ninefold_logic::{Rating, Technique};

use crate::symmetry::Symmetry;

/// Why a [`Request`](crate::Request) cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// No puzzle with one solution has a number of clues in this range.
    #[error("no puzzle with one solution has {} clues: it takes from 17 to 81", span_of_clues(.0))]
    Clues(RangeInclusive<usize>),
    /// No number of clues in this range can have the symmetry in a classic grid.
    #[error(
        "{} clues cannot have {} symmetry: they come in fours, plus perhaps the centre",
        span_of_clues(.0),
        .1
    )]
    Pattern(RangeInclusive<usize>, Symmetry),
    /// The scale has no rating in this range for a puzzle with blanks.
    #[error("no puzzle is rated {}: the scale has no such step", span(.0))]
    Rating(RangeInclusive<Rating>),
    /// Only a grid with no blank was asked for, and with a rating.
    #[error("a grid of 81 clues has nothing to rate")]
    NothingToRate,
    /// No symmetry has this name.
    #[error("no symmetry is called {0:?}: use none, rotate180, rotate90, mirror, flip or diagonal")]
    UnknownSymmetry(String),
    /// No puzzle of the kind, which is not classic, has a number of clues in this range.
    #[error(
        "no puzzle of this kind with one solution has {} clues: it takes from {}",
        span_of_clues(asked),
        span(possible)
    )]
    #[non_exhaustive]
    CluesOfKind {
        /// The numbers that were asked for.
        asked: RangeInclusive<usize>,
        /// The fewest and the most that are not plainly impossible.
        possible: RangeInclusive<usize>,
    },
    /// No number of clues in this range can have the symmetry in a grid that is not classic.
    #[error(
        "{} clues cannot have {} symmetry in a grid of this size: they come in {}",
        span_of_clues(.0),
        .1,
        if *.1 == Symmetry::Rotate90 { "fours" } else { "pairs" }
    )]
    CluesOfSymmetry(RangeInclusive<usize>, Symmetry),
    /// A rating or a technique was asked of a kind that is not classic.
    #[error("only classic 9×9 puzzles have ratings and techniques: ask for a difficulty")]
    NotClassic,
    /// The technique is harder than any rating that was asked for.
    #[error("a puzzle that uses {} is rated {} or more", .0, .0.rating())]
    Technique(Technique),
    /// The pattern is for a grid of another size.
    #[error("the pattern is {pattern}×{pattern}, but the puzzle is {puzzle}×{puzzle}")]
    #[non_exhaustive]
    PatternSize {
        /// The pattern's size.
        pattern: usize,
        /// The puzzle's size.
        puzzle: usize,
    },
    /// The pattern has a number of clues that was not asked for, or lacks the symmetry that was.
    #[error("the pattern does not have the number of clues or the symmetry that was asked for")]
    PatternMismatch,
    /// Whatever digits the pattern gets, two rows or columns could be exchanged.
    #[error(
        "no puzzle with one solution has this pattern: {0} and {1} have no clue, and could be exchanged"
    )]
    EmptyLines(UnitName, UnitName),
    /// No grid keeps all the rules of the kind.
    #[error("no grid of this size keeps all these rules")]
    NoSolution,
    /// The search for a grid that keeps all the rules of the kind ran out of work.
    #[error("no grid of this size that keeps all these rules was found, though there may be one")]
    NoSolutionFound,
    /// The rules, or a killer's cages, do not suit the grid.
    #[error(transparent)]
    Rules(#[from] RuleError),
}

impl FromStr for Symmetry {
    type Err = RequestError;

    fn from_str(name: &str) -> Result<Self, RequestError> {
        let known = Self::ALL.iter().find(|symmetry| symmetry.name() == name);
        known.copied().ok_or_else(|| RequestError::UnknownSymmetry(name.to_owned()))
    }
}

/// A range in words.
fn span<T: PartialEq + std::fmt::Display>(range: &RangeInclusive<T>) -> String {
    let (start, end) = (range.start(), range.end());
    if start == end { start.to_string() } else { format!("{start} to {end}") }
}

fn span_of_clues(range: &RangeInclusive<usize>) -> String {
    if *range.end() == usize::MAX { format!("{} or more", range.start()) } else { span(range) }
}

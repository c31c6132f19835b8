//! What a caller can ask of a generator, and what is refused.

use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_core::SimdLevel;
use ninefold_logic::{Rating, Technique, Techniques};

use crate::Symmetry;

/// It is proven, by exhaustive search, that no puzzle with fewer clues has just one solution.
pub(crate) const FEWEST_CLUES: usize = 17;

/// The kind of puzzle that a [`Generator`](crate::Generator) makes. The default is any minimal one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Request {
    pub(crate) symmetry: Symmetry,
    pub(crate) clues: RangeInclusive<usize>,
    pub(crate) rating: Option<RangeInclusive<Rating>>,
    pub(crate) max_attempts: u64,
    pub(crate) simd: Option<SimdLevel>,
}

/// Why a [`Request`] cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// No puzzle with one solution has a number of clues in this range.
    #[error("no puzzle with one solution has {} clues: it takes from 17 to 81", span(.0))]
    Clues(RangeInclusive<usize>),
    /// No number of clues in this range can form the pattern.
    #[error(
        "{} clues cannot have {} symmetry: they come in fours, plus perhaps the centre",
        span(.0),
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
}

impl FromStr for Symmetry {
    type Err = RequestError;

    fn from_str(name: &str) -> Result<Self, RequestError> {
        let known = Self::ALL.iter().find(|symmetry| symmetry.name() == name);
        known.copied().ok_or_else(|| RequestError::UnknownSymmetry(name.to_owned()))
    }
}

impl Request {
    /// The default for [`max_attempts`](Self::max_attempts).
    pub const DEFAULT_MAX_ATTEMPTS: u64 = 100_000;

    /// Places the clues in this pattern. A puzzle is then minimal among symmetric ones: it may have
    /// a clue that it needs only for the pattern's sake.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks for a number of clues in this range.
    ///
    /// A minimal puzzle with too few gets clues back, and is then no longer minimal. It ends with
    /// a random number in the range, or with the fewest allowed if the range runs to 81.
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues, ..self }
    }

    /// Asks for a rating in this range, such as a difficulty's
    /// [`ratings`](ninefold_logic::Difficulty::ratings). Puzzles that miss it are thrown away.
    pub fn rating(self, rating: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Gives up after this many attempts in a row have made no puzzle that fits.
    pub fn max_attempts(self, max_attempts: u64) -> Self {
        Self { max_attempts, ..self }
    }

    /// Uses this SIMD level if the processor has it. The puzzles are the same at every level.
    pub fn simd(self, level: SimdLevel) -> Self {
        Self { simd: Some(level), ..self }
    }

    /// The numbers of clues that are asked for and possible, in ascending order.
    pub(crate) fn clue_counts(&self) -> Result<Vec<usize>, RequestError> {
        let mut counts: Vec<_> = (FEWEST_CLUES..=81).filter(|n| self.clues.contains(n)).collect();
        if counts.is_empty() {
            return Err(RequestError::Clues(self.clues.clone()));
        }
        counts.retain(|&count| self.symmetry.allows(count));
        if counts.is_empty() {
            return Err(RequestError::Pattern(self.clues.clone(), self.symmetry));
        }
        Ok(counts)
    }

    pub(crate) fn check_rating(&self) -> Result<(), RequestError> {
        match &self.rating {
            Some(range) if !is_on_scale(range) => Err(RequestError::Rating(range.clone())),
            Some(_) if *self.clues.start() == 81 => Err(RequestError::NothingToRate),
            _ => Ok(()),
        }
    }
}

impl Default for Request {
    fn default() -> Self {
        Self {
            symmetry: Symmetry::None,
            clues: FEWEST_CLUES..=81,
            rating: None,
            max_attempts: Self::DEFAULT_MAX_ATTEMPTS,
            simd: None,
        }
    }
}

/// Whether a puzzle might be rated in `range`. Up to the wings, the scale has a step for each
/// technique and two more for hidden singles; from there on it has nearly every tenth.
fn is_on_scale(range: &RangeInclusive<Rating>) -> bool {
    let singles = ["1.2", "1.5"].into_iter().flat_map(str::parse);
    let mut steps = Techniques::ALL.iter().map(Technique::rating).chain(singles);
    !range.is_empty() && *range.end() > Technique::XyzWing.rating()
        || steps.any(|step| range.contains(&step))
}

/// A range in words.
fn span<T: PartialEq + std::fmt::Display>(range: &RangeInclusive<T>) -> String {
    let (start, end) = (range.start(), range.end());
    if start == end { start.to_string() } else { format!("{start} to {end}") }
}

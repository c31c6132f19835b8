//! What a caller can ask of a generator, and what is refused.

use std::ops::RangeInclusive;

use ninefold_core::SimdLevel;
use ninefold_logic::{Difficulty, Rating, Technique, Techniques};

use crate::error::RequestError;
use crate::kind::Kind;
use crate::lists::IntoVec;
use crate::pattern::Pattern;
use crate::symmetry::Symmetry;

/// It is proven, by exhaustive search, that no classic puzzle with fewer clues has just one solution.
pub(crate) const FEWEST_CLUES: usize = 17;

/// What is asked of the puzzles that a [`Generator`](crate::Generator) makes. The default is any
/// minimal one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Request {
    pub(crate) symmetry: Symmetry,
    pub(crate) clues: RangeInclusive<usize>,
    pub(crate) rating: Option<RangeInclusive<Rating>>,
    /// If there is one, `rating` is its range.
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) technique: Option<Techniques>,
    pub(crate) pattern: Option<Pattern>,
    pub(crate) max_attempts: Option<u64>,
    pub(crate) simd: Option<SimdLevel>,
}

impl Request {
    /// The default for [`max_attempts`](Self::max_attempts), for classic puzzles with no pattern.
    pub const DEFAULT_MAX_ATTEMPTS: u64 = 100_000;

    /// Places the clues with this symmetry. A puzzle is then minimal among symmetric ones: it may have
    /// a clue that it needs only for the symmetry's sake.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks for a number of clues in this range.
    ///
    /// A minimal puzzle with too few gets clues back, and is then no longer minimal. It ends with
    /// a random number in the range, or with the fewest allowed if the range runs to a full grid.
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues, ..self }
    }

    /// Asks for a classic puzzle with a rating in this range, in place of a difficulty. Puzzles
    /// that miss it are thrown away.
    pub fn rating(self, rating: RangeInclusive<Rating>) -> Self {
        Self { rating: Some(rating), difficulty: None, ..self }
    }

    /// Asks for this difficulty, in place of a rating. For a classic puzzle that is its range of
    /// [ratings](Difficulty::ratings), and for any other its [grade](ninefold_logic::Grade).
    ///
    /// Up to `Hard`, a puzzle that is not classic keeps each clue without which it would be harder,
    /// so it need not be minimal.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { rating: Some(difficulty.ratings()), difficulty: Some(difficulty), ..self }
    }

    /// Asks for a classic puzzle whose explanation uses this technique, or one of these. It may use
    /// harder ones too.
    pub fn technique(self, technique: impl Into<Techniques>) -> Self {
        Self { technique: Some(technique.into()), ..self }
    }

    /// Asks for clues on exactly these cells. The puzzle need not be minimal.
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Gives up after this many attempts in a row have made no puzzle that fits. The
    /// [default](crate::Generator::max_attempts) is lower where attempts are slow.
    pub fn max_attempts(self, max_attempts: u64) -> Self {
        Self { max_attempts: Some(max_attempts), ..self }
    }

    /// Uses this SIMD level if the processor has it. The puzzles are the same at every level.
    pub fn simd(self, level: SimdLevel) -> Self {
        Self { simd: Some(level), ..self }
    }

    /// Refuses what no puzzle of this kind can meet. Otherwise it gives the numbers of clues that
    /// are asked for and possible, in ascending order.
    pub(crate) fn check(&self, kind: &Kind) -> Result<Vec<usize>, RequestError> {
        self.check_rating(kind)?;
        let Some(pattern) = &self.pattern else { return self.clue_counts(kind, &self.clues) };
        pattern.check_size(kind)?;
        let clues = pattern.cells().len();
        if !self.clues.contains(&clues) || !pattern.has_symmetry(self.symmetry) {
            return Err(RequestError::PatternMismatch);
        }
        let counts = self.clue_counts(kind, &(clues..=clues))?;
        pattern.check_lines(kind).map(|()| counts)
    }

    fn clue_counts(
        &self,
        kind: &Kind,
        asked: &RangeInclusive<usize>,
    ) -> Result<Vec<usize>, RequestError> {
        let (size, asked) = (kind.size(), asked.clone());
        let fewest = match () {
            () if kind.is_classic() => FEWEST_CLUES,
            () if kind.has_rules() => 0,
            // Two digits that no clue has could be exchanged.
            () => size - 1,
        };
        let possible = fewest..=size * size;
        let in_range = possible.clone().filter(|count| asked.contains(count));
        let counts = in_range.clone().filter(|&it| self.symmetry.allows(it, size)).into_vec();
        match (counts.is_empty(), kind.is_classic(), in_range.count()) {
            (false, ..) => Ok(counts),
            (true, true, 0) => Err(RequestError::Clues(asked)),
            (true, true, _) => Err(RequestError::Pattern(asked, self.symmetry)),
            (true, false, 0) => Err(RequestError::CluesOfKind { asked, possible }),
            (true, false, _) => Err(RequestError::CluesOfSymmetry(asked, self.symmetry)),
        }
    }

    fn check_rating(&self, kind: &Kind) -> Result<(), RequestError> {
        let needs_rater =
            self.technique.is_some() || self.rating.is_some() && self.difficulty.is_none();
        match (&self.rating, self.technique.and_then(|set| set.iter().next())) {
            _ if !kind.is_classic() && needs_rater => Err(RequestError::NotClassic),
            _ if !kind.is_classic() => Ok(()),
            (Some(range), _) if !is_on_scale(range) => Err(RequestError::Rating(range.clone())),
            (Some(range), Some(it)) if it.rating() > *range.end() => {
                Err(RequestError::Technique(it))
            }
            _ if *self.clues.start() == 81 && (needs_rater || self.difficulty.is_some()) => {
                Err(RequestError::NothingToRate)
            }
            _ => Ok(()),
        }
    }
}

impl Default for Request {
    fn default() -> Self {
        Self {
            symmetry: Symmetry::None,
            clues: 0..=usize::MAX,
            rating: None,
            difficulty: None,
            technique: None,
            pattern: None,
            max_attempts: None,
            simd: None,
        }
    }
}

/// Whether a puzzle might be rated in `range`. Up to the wings, the scale has a step for each
/// technique and two more for hidden singles; from there on it has nearly every tenth.
fn is_on_scale(range: &RangeInclusive<Rating>) -> bool {
    let has = |rating: &str| rating.parse().is_ok_and(|rating| range.contains(&rating));
    !range.is_empty() && *range.end() > Technique::XyzWing.rating()
        || Techniques::ALL.iter().any(|technique| range.contains(&technique.rating()))
        || has("1.2")
        || has("1.5")
}

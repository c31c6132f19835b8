//! The difficulty scale, and names for its bands.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A difficulty on the scale of Sudoku Explainer 1.2.1, displayed and parsed as `7.2` or `9.5+`.
///
/// `9.5+` is [`Rating::BEYOND`], which sorts above every number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// `0.0`: the rating of a grid with nothing left to fill.
    pub const ZERO: Self = Self(0);

    /// `9.5+`: the puzzle needs nested chains, which begin at 9.5 and were not
    /// [asked for](crate::Rater::nested), or it defeats those too.
    pub const BEYOND: Self = Self(u8::MAX);

    /// The rating times ten, as in 72 for 7.2. [`Rating::BEYOND`] has no number.
    pub const fn tenths(self) -> Option<u8> {
        if self.0 == Self::BEYOND.0 { None } else { Some(self.0) }
    }

    /// The band that the rating lies in.
    pub fn difficulty(self) -> Difficulty {
        let band = Difficulty::ALL.iter().find(|band| band.ratings().contains(&self));
        *band.unwrap_or(&Difficulty::Extreme)
    }

    pub(crate) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tenths() {
            Some(tenths) => f.pad(&format!("{}.{}", tenths / 10, tenths % 10)),
            None => f.pad("9.5+"),
        }
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rating({self})")
    }
}

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        let tenths = |whole: &[u8], tenth: u8| {
            let mut number = 0;
            for &digit in whole {
                number = 10 * number + char::from(digit).to_digit(10)?;
            }
            Some(10 * number + char::from(tenth).to_digit(10)?)
        };
        let number = match text.as_bytes() {
            b"9.5+" => return Ok(Self::BEYOND),
            [whole @ .., b'.', tenth] if matches!(whole.len(), 1 | 2) => tenths(whole, *tenth),
            whole if matches!(whole.len(), 1 | 2) => tenths(whole, b'0'),
            _ => None,
        };
        let rating = number.filter(|&tenths| tenths <= 120).map(|tenths| Self(tenths as u8));
        rating.ok_or_else(|| RatingError::Rating(text.to_owned()))
    }
}

/// Why some text is not a [`Rating`] or a [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RatingError {
    /// The text is not a rating.
    #[error("{0:?} is not a rating: expected a number up to 12.0 such as 7.2, or 9.5+")]
    Rating(String),
    /// The text is not the name of a band.
    #[error("{0:?} is not a difficulty: expected easy, medium, hard, expert or extreme")]
    Difficulty(String),
}

/// A named band of ratings. The names and their limits are Ninefold's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.6 to 2.5: naked singles and direct techniques, which need no pencilmarks.
    Medium,
    /// 2.6 to 4.4: intersections, pairs, triples, small fish and wings.
    Hard,
    /// 4.5 to 6.4: uniqueness patterns, quads and aligned pairs.
    Expert,
    /// 6.5 and up: chains.
    Extreme,
}

impl Difficulty {
    /// Every band, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The band's name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The ratings in the band.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::ZERO..=Rating(15),
            Self::Medium => Rating(16)..=Rating(25),
            Self::Hard => Rating(26)..=Rating(44),
            Self::Expert => Rating(45)..=Rating(64),
            Self::Extreme => Rating(65)..=Rating::BEYOND,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        let band = Self::ALL.iter().find(|band| band.name().eq_ignore_ascii_case(text));
        band.copied().ok_or_else(|| RatingError::Difficulty(text.to_owned()))
    }
}

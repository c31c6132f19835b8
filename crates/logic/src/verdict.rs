//! What rating a puzzle gives.

use std::fmt;

use crate::rating::Rating;
use crate::technique::Technique;

/// A puzzle's rating, and what earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    pub(crate) rating: Rating,
    pub(crate) hardest: Hardest,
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

/// A [`Verdict`], and how hard the puzzle is to begin. It is displayed as the collectors of hard
/// puzzles write it, ER/EP/ED: the rating, the pearl and the diamond, as in `11.9/1.2/1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FullVerdict {
    pub(crate) verdict: Verdict,
    pub(crate) pearl: Rating,
    pub(crate) diamond: Rating,
    pub(crate) trial_depth: Option<u8>,
}

impl FullVerdict {
    /// The rating, ER, and what earns it.
    pub fn verdict(self) -> Verdict {
        self.verdict
    }

    /// The *pearl* rating, EP: that of the hardest step up to and including the first placement.
    pub fn pearl(self) -> Rating {
        self.pearl
    }

    /// The *diamond* rating, ED: that of the first step, since any step eliminates a candidate.
    pub fn diamond(self) -> Rating {
        self.diamond
    }

    /// The trial depth, if the techniques ran out or the rater was
    /// [told to find it](crate::Rater::always_trial_depth).
    pub fn trial_depth(self) -> Option<u8> {
        self.trial_depth
    }
}

impl fmt::Display for FullVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}/{}", self.verdict.rating, self.pearl, self.diamond))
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
    /// The techniques ran out, and this is the puzzle's [trial depth](crate::Rater::trial_depth).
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

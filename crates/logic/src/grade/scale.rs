//! The grades, and their names.

use std::fmt;

use crate::rating::Difficulty;

/// The least that solves a puzzle of any layout and rules. The scale is Ninefold's own.
///
/// At every grade, a placed digit leaves its peers, and each variant rule by itself removes the
/// candidates that it cannot use. Depths are [trial depths](crate::Rater::trial_depth).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Placing a digit that has one place left in a unit.
    HiddenSingle,
    /// Also filling a cell that has one candidate left.
    NakedSingle,
    /// Also removing a candidate from which singles lead to a contradiction.
    TrialDepth1,
    /// Also removing a candidate from which depth 1 leads to a contradiction.
    TrialDepth2,
    /// Anything more.
    TrialDepth3,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[
        Self::HiddenSingle,
        Self::NakedSingle,
        Self::TrialDepth1,
        Self::TrialDepth2,
        Self::TrialDepth3,
    ];

    /// The name that it is displayed as: `hidden-single`, `naked-single`, or from `trial-depth-1`
    /// to `trial-depth-3`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HiddenSingle => "hidden-single",
            Self::NakedSingle => "naked-single",
            Self::TrialDepth1 => "trial-depth-1",
            Self::TrialDepth2 => "trial-depth-2",
            Self::TrialDepth3 => "trial-depth-3",
        }
    }

    /// From 0 to 3, where 3 means three or more.
    pub const fn trial_depth(self) -> u8 {
        (self as u8).saturating_sub(1)
    }

    /// The grade's everyday name, from easy to extreme. A classic puzzle takes its name from its
    /// [rating](crate::Rating::difficulty) instead, which divides depth 1 more finely.
    pub const fn difficulty(self) -> Difficulty {
        Difficulty::ALL[self as usize]
    }
}

impl From<Difficulty> for Grade {
    fn from(difficulty: Difficulty) -> Self {
        Self::ALL[difficulty as usize]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

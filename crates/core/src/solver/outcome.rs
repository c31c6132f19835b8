//! What a solver answers.

use core::fmt;

use crate::search::Stop;
use crate::{Clash, Grid};

/// What is known about a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Status {
    /// Exactly one solution, proven.
    Unique,
    /// Two or more; one is given.
    Multiple,
    /// A solution, when asked to stop at the first.
    Solved,
    /// No solution, though no two givens clash.
    Unsolvable,
    /// Two givens clash.
    Invalid,
    /// The guess budget ran out.
    Undecided,
    /// The caller stopped the search.
    Cancelled,
}

impl Status {
    /// The status's name in lower case, as in `unique`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::Undecided => "undecided",
            Self::Cancelled => "cancelled",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Work that needs a unique puzzle fails with the status of one that is not.
impl core::error::Error for Status {}

/// A puzzle's [`Status`], with a solution or a clash where it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Outcome<P = Grid> {
    status: Status,
    detail: Detail<P>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Detail<P> {
    None,
    Solution(P),
    Clash(Clash),
}

impl<P> Outcome<P> {
    pub(crate) fn solved(status: Status, solution: P) -> Self {
        Self { status, detail: Detail::Solution(solution) }
    }

    pub(crate) fn unsolved(clash: Option<Clash>) -> Self {
        match clash {
            Some(clash) => Self { status: Status::Invalid, detail: Detail::Clash(clash) },
            None => Self { status: Status::Unsolvable, detail: Detail::None },
        }
    }

    pub(crate) fn stopped(stop: Stop) -> Self {
        let status = match stop {
            Stop::OutOfGuesses => Status::Undecided,
            Stop::Cancelled => Status::Cancelled,
        };
        Self { status, detail: Detail::None }
    }

    /// What is known about the puzzle's solutions.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// A solution, if the status is `Unique`, `Multiple` or `Solved`.
    #[inline]
    pub fn solution(&self) -> Option<&P> {
        match &self.detail {
            Detail::Solution(solution) => Some(solution),
            _ => None,
        }
    }

    /// The two givens at fault, if the status is `Invalid`.
    #[inline]
    pub fn clash(&self) -> Option<Clash> {
        match self.detail {
            Detail::Clash(clash) => Some(clash),
            _ => None,
        }
    }
}

/// How many solutions a puzzle has. Displayed as `10106` or `1000+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Count {
    /// This many, proven.
    Exactly(u64),
    /// This many and perhaps more. It is the limit, or less if the search was stopped.
    AtLeast(u64),
}

impl Count {
    /// The number of solutions found.
    pub const fn found(self) -> u64 {
        match self {
            Self::Exactly(found) | Self::AtLeast(found) => found,
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(found) => write!(f, "{found}"),
            Self::AtLeast(found) => write!(f, "{found}+"),
        }
    }
}

//! Doubts about a record that has been read all the same.

use std::fmt;

/// A doubt about a record whose puzzle was read, such as a stated solution that contradicts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// How the stated solution contradicts the puzzle, if it does.
    pub(super) contradiction: Option<String>,
    /// The doubts about the puzzle itself.
    pub(super) doubts: Vec<String>,
}

impl Warning {
    pub(super) const NONE: Self = Self { contradiction: None, doubts: Vec::new() };

    pub(super) fn is_empty(&self) -> bool {
        self.contradiction.is_none() && self.doubts.is_empty()
    }

    /// What is left to say to someone who judges the stated solution anyway.
    #[doc(hidden)]
    pub fn of_puzzle(&self) -> Option<String> {
        (!self.doubts.is_empty()).then(|| self.doubts.join("; "))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.contradiction, self.of_puzzle()) {
            (Some(contradiction), Some(doubts)) => write!(f, "{contradiction}; {doubts}"),
            (Some(contradiction), None) => f.write_str(contradiction),
            (None, doubts) => f.write_str(&doubts.unwrap_or_default()),
        }
    }
}

impl std::error::Error for Warning {}

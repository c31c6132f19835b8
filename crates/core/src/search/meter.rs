//! Counting a search's work, and stopping it.

use alloc::sync::Arc;
use core::ops::AddAssign;
use core::sync::atomic::{AtomicBool, Ordering};

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stats {
    /// Choices made where the rules gave none. A two-way split is one guess.
    pub guesses: u64,
    /// Positions that ended in a contradiction.
    pub dead_ends: u64,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.guesses += other.guesses;
        self.dead_ends += other.dead_ends;
    }
}

/// A switch that stops every solver given a clone of it, from any thread.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the searches under way, and all later ones.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called on this token or a clone.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Why a search stopped before it had finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    OutOfGuesses,
    Cancelled,
}

/// One puzzle's account: the work done, against its budget and the caller's token.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    stats: Stats,
    max_guesses: u64,
    cancel: Option<CancelToken>,
}

impl Meter {
    pub(crate) fn new(max_guesses: Option<u64>, cancel: Option<CancelToken>) -> Self {
        Self { max_guesses: max_guesses.unwrap_or(u64::MAX), ..Self::until(cancel) }
    }

    pub(crate) fn unlimited() -> Self {
        Self::until(None)
    }

    /// A meter with no budget.
    pub(crate) fn until(cancel: Option<CancelToken>) -> Self {
        Self { stats: Stats::default(), max_guesses: u64::MAX, cancel }
    }

    pub(crate) fn has_budget(&self) -> bool {
        self.max_guesses != u64::MAX
    }

    pub(crate) fn cancel_token(&self) -> Option<&CancelToken> {
        self.cancel.as_ref()
    }

    pub(crate) fn stats(&self) -> Stats {
        self.stats
    }

    /// Fails if the caller has cancelled.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Stop> {
        match &self.cancel {
            Some(token) if token.is_cancelled() => Err(Stop::Cancelled),
            _ => Ok(()),
        }
    }

    /// Asks leave to make one more guess, and counts it.
    #[inline]
    pub(crate) fn guess(&mut self) -> Result<(), Stop> {
        self.check()?;
        if self.stats.guesses == self.max_guesses {
            return Err(Stop::OutOfGuesses);
        }
        self.stats.guesses += 1;
        Ok(())
    }

    #[inline]
    pub(crate) fn dead_end(&mut self) {
        self.stats.dead_ends += 1;
    }
}

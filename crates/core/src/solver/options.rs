//! What a caller can ask of a solver.

use crate::{CancelToken, Order, Rules, SimdLevel};

/// How a [`Solver`](crate::Solver) works. The default proves uniqueness, with no budget, on the
/// fastest search for each puzzle and processor.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) engine: Engine,
    pub(crate) first: bool,
    pub(crate) max_guesses: Option<u64>,
    pub(crate) simd: Option<SimdLevel>,
    pub(crate) cancel: Option<CancelToken>,
}

/// Which search a [`Solver`](crate::Solver) runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest: vector searches for classic 9×9, and a learning search otherwise.
    #[default]
    Auto,
    /// The plain method of [`Board`](crate::Board).
    Norvig(Rules, Order),
}

impl Options {
    /// Chooses the search.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Stops `solve` at the first solution, with [`Status::Solved`](crate::Status::Solved). If the
    /// puzzle has several, this may return any of them.
    pub fn first(self, first: bool) -> Self {
        Self { first, ..self }
    }

    /// Gives up on a puzzle that needs more guesses than this.
    ///
    /// The guesses are then made one at a time, depth-first, so that their number is the same on
    /// every machine. That is slower.
    pub fn max_guesses(self, max_guesses: u64) -> Self {
        Self { max_guesses: Some(max_guesses), ..self }
    }

    /// Uses this SIMD level if the processor has it, and otherwise the best that it does have.
    /// [`Solver::simd`](crate::Solver::simd) tells which. Results are the same at every level.
    pub fn simd(self, level: SimdLevel) -> Self {
        Self { simd: Some(level), ..self }
    }

    /// Stops searching once `token` is cancelled.
    pub fn cancel(self, token: CancelToken) -> Self {
        Self { cancel: Some(token), ..self }
    }

    /// The token given to [`cancel`](Self::cancel), for work done around the solver's.
    pub fn cancel_token(&self) -> Option<&CancelToken> {
        self.cancel.as_ref()
    }
}

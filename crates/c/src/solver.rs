//! The handle: a solver, its options and its last message.

use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};

use ninefold_core::text::Malformed;
use ninefold_core::{Count, Options, Solvable, Solver};
use ninefold_rules::Parser;

use crate::ninefold_status::{self, NINEFOLD_INTERNAL, NINEFOLD_MISUSE, NINEFOLD_OK};

/// A solver, its options and its working memory. Reuse it, from one thread at a time.
#[derive(Debug, Default)]
pub struct ninefold_solver {
    pub(crate) engine: Solver,
    first: bool,
    max_guesses: Option<u64>,
    message: CString,
    /// The last kind of puzzle that a call named, and its parser.
    kind: (String, Parser),
    /// What the last call's results point to.
    text: CString,
    pub(crate) cells: Vec<usize>,
}

impl ninefold_solver {
    /// Leaves `message` for the caller to ask for, and returns `status`.
    pub(crate) fn say(
        &mut self,
        status: ninefold_status,
        message: impl Display,
    ) -> ninefold_status {
        self.message = CString::new(message.to_string()).unwrap_or_default();
        status
    }

    /// `text` as a string that lasts until the next one is kept.
    pub(crate) fn keep(&mut self, text: String) -> *const c_char {
        self.text = CString::new(text).unwrap_or_default();
        self.text.as_ptr()
    }

    pub(crate) fn parser(&mut self, kind: String) -> Result<&Parser, Malformed> {
        if kind != self.kind.0 {
            self.kind.1 = kind.parse()?;
            self.kind.0 = kind;
        }
        Ok(&self.kind.1)
    }

    /// Counts into `count`, unless the limit is 0 or the caller `lacks_room` for the number.
    pub(crate) fn count(
        &mut self,
        puzzle: &impl Solvable,
        limit: u64,
        lacks_room: bool,
        count: &mut Count,
    ) -> ninefold_status {
        if lacks_room {
            return self.say(NINEFOLD_MISUSE, "found is NULL");
        }
        if limit == 0 {
            return self.say(NINEFOLD_MISUSE, "the limit must be at least 1");
        }
        *count = self.engine.count(puzzle, limit);
        NINEFOLD_OK
    }

    /// A solver with the same budget that never stops at the first solution.
    pub(crate) fn prover(&self) -> Solver {
        Solver::with_options(self.budget())
    }

    fn budget(&self) -> Options {
        self.max_guesses.into_iter().fold(Options::default(), Options::max_guesses)
    }

    fn renew(&mut self) -> ninefold_status {
        self.engine = Solver::with_options(self.budget().first(self.first));
        NINEFOLD_OK
    }
}

/// Runs a call on a solver that may be null, and stops a panic from reaching C.
pub(crate) fn guard(
    solver: Option<&mut ninefold_solver>,
    call: impl FnOnce(&mut ninefold_solver) -> ninefold_status,
) -> ninefold_status {
    let Some(solver) = solver else { return NINEFOLD_MISUSE };
    if !solver.message.is_empty() {
        solver.message = CString::default();
    }
    panic::catch_unwind(AssertUnwindSafe(|| call(solver))).unwrap_or_else(|_| {
        solver.renew();
        solver.say(NINEFOLD_INTERNAL, "a fault in the library stopped the call")
    })
}

/// A solver that proves uniqueness and has no budget, or NULL if one cannot be made.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_solver_new() -> Option<Box<ninefold_solver>> {
    panic::catch_unwind(Box::default).ok()
}

/// Frees a solver. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_solver_free(solver: Option<Box<ninefold_solver>>) {
    drop(solver);
}

/// Whether solving stops at the first solution, with NINEFOLD_SOLVED. Of several it may be any.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_solver_set_first(
    solver: Option<&mut ninefold_solver>,
    first: bool,
) -> ninefold_status {
    guard(solver, |solver| {
        solver.first = first;
        solver.renew()
    })
}

/// Gives up on a puzzle that needs more guesses than this. UINT64_MAX removes the budget.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_solver_set_max_guesses(
    solver: Option<&mut ninefold_solver>,
    max_guesses: u64,
) -> ninefold_status {
    guard(solver, |solver| {
        solver.max_guesses = (max_guesses != u64::MAX).then_some(max_guesses);
        solver.renew()
    })
}

/// The cause of the last call's error, the givens that clashed in solving, or a sign that the
/// puzzle's text has a rule that was not read; otherwise "". It lasts until the solver is next used
/// or freed.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_solver_message(solver: Option<&ninefold_solver>) -> *const c_char {
    solver.map_or(c"the solver is NULL", |solver| &solver.message).as_ptr()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_the_solver_lives_on() {
        let mut solver = ninefold_solver::default();
        assert_eq!(guard(Some(&mut solver), |_| panic!("on purpose")), NINEFOLD_INTERNAL);
        assert!(!solver.message.is_empty());
        assert_eq!(guard(Some(&mut solver), |_| NINEFOLD_OK), NINEFOLD_OK);
        assert!(solver.message.is_empty());
    }
}

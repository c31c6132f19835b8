//! A game in progress.

use std::ffi::c_char;
use std::ptr;

use ninefold_core::{Puzzle, ReviewError};
use ninefold_logic::{Hint, HintStatus, Techniques};

use self::ninefold_hint_status::*;
use crate::any::with_puzzle;
use crate::ninefold_status::{self, NINEFOLD_MALFORMED, NINEFOLD_MISUSE, NINEFOLD_OK};
use crate::pointers::{text, write};
use crate::solver::{guard, ninefold_solver};

/// How a game stands.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ninefold_hint_status {
    /// Some entries are wrong.
    NINEFOLD_HINT_WRONG = 1,
    /// The entries are right, and there is a next cell to fill.
    NINEFOLD_HINT_NEXT = 2,
    /// The entries are right, but no next cell was found.
    NINEFOLD_HINT_STUCK = 3,
    /// The entries complete the puzzle.
    NINEFOLD_HINT_SOLVED = 4,
}

/// What to tell a player. Cells are counted from 0 in reading order. The pointers last until the
/// solver is next used or freed.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ninefold_hint_result {
    /// How the game stands.
    pub status: ninefold_hint_status,
    /// The hint in sentences.
    pub text: *const c_char,
    /// The wrong entries. Without them, the others lead to a solution.
    pub wrong_cells: *const usize,
    /// How many there are.
    pub wrong_count: usize,
    /// With NINEFOLD_HINT_NEXT, the cell to fill.
    pub cell: usize,
    /// With NINEFOLD_HINT_NEXT, its digit, from 1. Otherwise 0.
    pub digit: u8,
}

/// Finds the wrong ones among a player's entries, or else the next cell to fill.
///
/// `kind` and `puzzle` are as for ninefold_solve_any. `entries` is a grid of the same size, which may
/// repeat the givens or leave them out, or NULL if there are none yet.
///
/// Returns NINEFOLD_OK, and only then fills `hint`. Otherwise it returns an error, or the puzzle's
/// status if it has no solution or the budget ran out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_hint(
    solver: Option<&mut ninefold_solver>,
    kind: *const c_char,
    puzzle: *const c_char,
    entries: *const c_char,
    hint: *mut ninefold_hint_result,
) -> ninefold_status {
    // SAFETY: each is null or a string.
    let (kind, puzzle, entries) = unsafe { (text(kind), text(puzzle), text(entries)) };
    guard(solver, |solver| {
        if hint.is_null() {
            return solver.say(NINEFOLD_MISUSE, "hint is NULL");
        }
        with_puzzle(solver, kind, puzzle, |solver, reading| {
            let entries = match entries.map(|text| reading.answer(&text)) {
                Some(Ok(entries)) => entries,
                Some(Err(cause)) => {
                    return solver.say(NINEFOLD_MALFORMED, format_args!("the entries: {cause}"));
                }
                None => Puzzle::empty(reading.puzzle.layout().clone()),
            };
            match Hint::new(&mut solver.prover(), &reading.puzzle, &entries, Techniques::ALL) {
                Ok(found) => {
                    let text = found.describe(|digit| reading.symbols.write(digit));
                    // SAFETY: `hint` points to a value of its type.
                    unsafe { write(hint, publish(solver, &found, text)) };
                    NINEFOLD_OK
                }
                Err(error @ ReviewError::Unsolved(status)) => solver.say(status.into(), error),
                Err(error) => solver.say(NINEFOLD_MALFORMED, error),
            }
        })
    })
}

/// The hint as C sees it. The solver keeps what it points to.
fn publish(solver: &mut ninefold_solver, hint: &Hint, text: String) -> ninefold_hint_result {
    solver.cells = hint.wrong_cells().iter().map(|cell| cell.index()).collect();
    let (cell, digit) = hint.placement().map_or((0, 0), |it| (it.0.index(), it.1.get()));
    ninefold_hint_result {
        status: match hint.status() {
            HintStatus::Wrong => NINEFOLD_HINT_WRONG,
            HintStatus::Next => NINEFOLD_HINT_NEXT,
            HintStatus::Solved => NINEFOLD_HINT_SOLVED,
            _ => NINEFOLD_HINT_STUCK,
        },
        text: solver.keep(text),
        wrong_cells: if solver.cells.is_empty() { ptr::null() } else { solver.cells.as_ptr() },
        wrong_count: solver.cells.len(),
        cell,
        digit,
    }
}

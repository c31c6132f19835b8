//! A game in progress.

use std::ffi::c_char;
use std::ptr;

use ninefold_core::{Puzzle, ReviewError};
use ninefold_logic::{Hint, HintStatus, Techniques};

use self::ninefold_standing::*;
use crate::any::with_puzzle;
use crate::ninefold_status::{self, NINEFOLD_MALFORMED, NINEFOLD_MISUSE, NINEFOLD_OK};
use crate::pointers::{text, write};
use crate::solver::{guard, ninefold_solver};

/// How a game stands.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ninefold_standing {
    /// Some entries are wrong.
    NINEFOLD_GAME_WRONG = 1,
    /// The entries are right, and there is a next cell to fill.
    NINEFOLD_GAME_NEXT = 2,
    /// The entries are right, but no next cell was found.
    NINEFOLD_GAME_STUCK = 3,
    /// The entries complete the puzzle.
    NINEFOLD_GAME_SOLVED = 4,
}

/// What to tell a player. Cells are counted from 0 in reading order. The pointers last until the
/// solver is next used or freed.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ninefold_advice {
    /// How the game stands.
    pub standing: ninefold_standing,
    /// The advice in sentences.
    pub text: *const c_char,
    /// The wrong entries. Without them, the others lead to a solution.
    pub wrong: *const usize,
    /// How many there are.
    pub wrong_count: usize,
    /// With NINEFOLD_GAME_NEXT, the cell to fill.
    pub cell: usize,
    /// With NINEFOLD_GAME_NEXT, its digit, from 1. Otherwise 0.
    pub digit: u8,
}

/// Finds the wrong ones among a player's entries, or else the next cell to fill.
///
/// `kind` and `puzzle` are as for ninefold_solve_any. `entries` is a grid of the same size, which may
/// repeat the givens or leave them out, or NULL if there are none yet.
///
/// Returns NINEFOLD_OK, and only then fills `advice`. Otherwise it returns an error, or the puzzle's
/// status if it has no solution or the budget ran out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_hint(
    solver: Option<&mut ninefold_solver>,
    kind: *const c_char,
    puzzle: *const c_char,
    entries: *const c_char,
    advice: *mut ninefold_advice,
) -> ninefold_status {
    // SAFETY: each is null or a string.
    let (kind, puzzle, entries) = unsafe { (text(kind), text(puzzle), text(entries)) };
    guard(solver, |solver| {
        if advice.is_null() {
            return solver.say(NINEFOLD_MISUSE, "advice is NULL");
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
                    // SAFETY: `advice` points to a value of its type.
                    unsafe { write(advice, publish(solver, &found, text)) };
                    NINEFOLD_OK
                }
                Err(error @ ReviewError::Unsolved(status)) => solver.say(status.into(), error),
                Err(error) => solver.say(NINEFOLD_MALFORMED, error),
            }
        })
    })
}

/// The advice as C sees it. The solver keeps what it points to.
fn publish(solver: &mut ninefold_solver, advice: &Hint, text: String) -> ninefold_advice {
    solver.cells = advice.wrong_cells().iter().map(|cell| cell.index()).collect();
    let (cell, digit) = advice.placement().map_or((0, 0), |it| (it.0.index(), it.1.get()));
    ninefold_advice {
        standing: match advice.status() {
            HintStatus::Wrong => NINEFOLD_GAME_WRONG,
            HintStatus::Next => NINEFOLD_GAME_NEXT,
            HintStatus::Solved => NINEFOLD_GAME_SOLVED,
            _ => NINEFOLD_GAME_STUCK,
        },
        text: solver.keep(text),
        wrong: if solver.cells.is_empty() { ptr::null() } else { solver.cells.as_ptr() },
        wrong_count: solver.cells.len(),
        cell,
        digit,
    }
}

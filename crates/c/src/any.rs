//! Solving and counting puzzles of any size and rules.

use std::ffi::c_char;

use ninefold_core::Count;
use ninefold_rules::Reading;

use crate::ninefold_status::{self, NINEFOLD_MALFORMED, NINEFOLD_MISUSE, NINEFOLD_OK};
use crate::pointers::{text, write, write_count};
use crate::solver::{guard, ninefold_solver};

/// Solves one puzzle of any kind, and returns its status or an error.
///
/// `kind` has words with commas between them: "size=6", "box=3x2", "symbols=0-F" and variants such
/// as "diagonal". What it leaves out is taken from the puzzle, and NULL or "auto" leaves out all.
/// `puzzle` is a line of cells or pencilmarks, a drawn grid, or text with rules. A jigsaw's cells are
/// followed by its region map.
///
/// `solution`, unless NULL, receives a line of cells, or "" if there is no solution. That string
/// lasts until the solver is next used or freed, though it may be passed to that next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_any(
    solver: Option<&mut ninefold_solver>,
    kind: *const c_char,
    puzzle: *const c_char,
    solution: *mut *const c_char,
) -> ninefold_status {
    // SAFETY: each is null or a string.
    let (kind, puzzle) = unsafe { (text(kind), text(puzzle)) };
    let mut line = c"".as_ptr();
    let status = guard(solver, |solver| {
        with_puzzle(solver, kind, puzzle, |solver, reading| {
            let outcome = solver.engine.solve(&reading.puzzle);
            if let Some(grid) = outcome.solution() {
                line = solver.keep(reading.cells(grid));
            }
            let (status, clash) = (outcome.status().into(), outcome.clash());
            clash.map_or(status, |clash| solver.say(status, reading.symbols.describe(clash)))
        })
    });
    // SAFETY: `solution` is null or points to a pointer.
    unsafe { write(solution, line) };
    status
}

/// What ninefold_count does, for a `kind` and a `puzzle` as for ninefold_solve_any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_count_any(
    solver: Option<&mut ninefold_solver>,
    kind: *const c_char,
    puzzle: *const c_char,
    limit: u64,
    found: *mut u64,
    exact: *mut bool,
) -> ninefold_status {
    // SAFETY: each is null or a string.
    let (kind, puzzle) = unsafe { (text(kind), text(puzzle)) };
    let mut count = Count::AtLeast(0);
    let status = guard(solver, |solver| {
        with_puzzle(solver, kind, puzzle, |solver, reading| {
            solver.count(&reading.puzzle, limit, found.is_null(), &mut count)
        })
    });
    // SAFETY: each is null or points to a value of its type.
    unsafe { write_count(count, found, exact) };
    status
}

/// Reads the puzzle and makes the `call` with it. A doubt about it becomes the message.
pub(crate) fn with_puzzle(
    solver: &mut ninefold_solver,
    kind: Option<String>,
    puzzle: Option<String>,
    call: impl FnOnce(&mut ninefold_solver, &Reading) -> ninefold_status,
) -> ninefold_status {
    let Some(puzzle) = puzzle else { return solver.say(NINEFOLD_MISUSE, "the puzzle is NULL") };
    let reading = match solver.parser(kind.unwrap_or_default()) {
        Ok(parser) => parser.parse(&puzzle),
        Err(cause) => return solver.say(NINEFOLD_MISUSE, format_args!("the kind: {cause}")),
    };
    match reading {
        Ok(reading) => {
            if let Some(doubt) = reading.warnings.first() {
                solver.say(NINEFOLD_OK, doubt);
            }
            call(solver, &reading)
        }
        Err(cause) => solver.say(NINEFOLD_MALFORMED, cause),
    }
}

//! Solving and counting classic puzzles. The caller's buffers may overlap or be uninitialised, so
//! they are only ever copied from and to, never borrowed.

use std::ffi::{CStr, c_char};

use ninefold_core::{Count, Grid, Outcome, Solver};

use crate::ninefold_status::{self, NINEFOLD_MALFORMED, NINEFOLD_MISUSE, NINEFOLD_OK};
use crate::pointers::{write, write_count};
use crate::solver::{guard, ninefold_solver};

/// Solves one puzzle, and returns its status or an error.
///
/// `puzzle` is a string: a line of 81 cells or a drawn grid. `solution` is NULL, or has room for 82
/// bytes and receives a string of 81 digits, or "" if there is no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve(
    solver: Option<&mut ninefold_solver>,
    puzzle: *const c_char,
    solution: *mut c_char,
) -> ninefold_status {
    let mut string = [0; 82];
    let status = guard(solver, |solver| {
        // SAFETY: `puzzle` is null or a string.
        let outcome = match unsafe { read(puzzle) } {
            Ok(grid) => solver.engine.solve(&grid),
            Err((status, cause)) => return solver.say(status, cause),
        };
        if let Some(grid) = outcome.solution() {
            string[..81].copy_from_slice(&grid.to_ascii());
        }
        let status = outcome.status().into();
        outcome.clash().map_or(status, |clash| solver.say(status, clash))
    });
    // SAFETY: `solution` is null or has room for 82 bytes.
    unsafe { write(solution.cast(), string) };
    status
}

/// Counts a puzzle's solutions up to `limit`, and returns NINEFOLD_OK or an error.
///
/// `puzzle` is as for ninefold_solve. `found` receives the number. `exact`, unless NULL, receives
/// false if the limit or the budget stopped the search, so that there may be more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_count(
    solver: Option<&mut ninefold_solver>,
    puzzle: *const c_char,
    limit: u64,
    found: *mut u64,
    exact: *mut bool,
) -> ninefold_status {
    let mut count = Count::AtLeast(0);
    // SAFETY: `puzzle` is null or a string.
    let status = guard(solver, |solver| match unsafe { read(puzzle) } {
        Err((status, cause)) => solver.say(status, cause),
        Ok(grid) => solver.count(&grid, limit, found.is_null(), &mut count),
    });
    // SAFETY: each is null or points to a value of its type.
    unsafe { write_count(count, found, exact) };
    status
}

/// Solves `count` puzzles, several times faster than a call for each.
///
/// A puzzle is 81 characters, "1" to "9" with "." or "0" for a blank, and each starts `stride` bytes
/// after the last: 81 if they are packed, 82 for lines or strings. `solutions` is NULL, or laid out
/// the same way, and may be `puzzles` itself. It receives 81 digits for each puzzle, or 81 dots if
/// there is no solution; the bytes between are left alone. `statuses` receives `count` statuses.
///
/// Returns NINEFOLD_OK or an error. On NINEFOLD_MALFORMED, every puzzle has still been done, and the
/// message names the first with that status.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_batch(
    solver: Option<&mut ninefold_solver>,
    puzzles: *const c_char,
    count: usize,
    stride: usize,
    solutions: *mut c_char,
    statuses: *mut ninefold_status,
) -> ninefold_status {
    guard(solver, |solver| {
        if count > 0 && (puzzles.is_null() || statuses.is_null()) {
            return solver.say(NINEFOLD_MISUSE, "puzzles or statuses is NULL");
        }
        if stride < 81 || count > isize::MAX as usize / stride {
            return solver.say(NINEFOLD_MISUSE, "the stride is below 81, or the count too large");
        }
        // SAFETY: `puzzles` holds `count` lines, `stride` apart.
        let line = |index: usize| unsafe { puzzles.add(index * stride).cast::<[u8; 81]>().read() };
        // SAFETY: `statuses` has room for `count`, and `solutions` is null or as long as `puzzles`.
        let store = |index: usize, status, solution: &Grid| unsafe {
            statuses.add(index).write(status);
            if !solutions.is_null() {
                solutions.add(index * stride).cast::<[u8; 81]>().write(solution.to_ascii());
            }
        };
        solve_lines(solver, count, line, store)
    })
}

fn solve_lines(
    solver: &mut ninefold_solver,
    count: usize,
    line: impl Fn(usize) -> [u8; 81],
    store: impl Fn(usize, ninefold_status, &Grid),
) -> ninefold_status {
    let (mut status, mut indices, mut grids) = (NINEFOLD_OK, Vec::new(), Vec::new());
    for start in (0..count).step_by(Solver::BATCH_SIZE) {
        grids.clear();
        for index in start..count.min(start + Solver::BATCH_SIZE) {
            let line = line(index);
            if let Some(grid) = Grid::from_ascii(&line) {
                indices.push(index);
                grids.push(grid);
                continue;
            }
            store(index, NINEFOLD_MALFORMED, &Grid::EMPTY);
            if status == NINEFOLD_OK {
                status = solver.say(NINEFOLD_MALFORMED, fault(index, &line));
            }
        }
        let outcomes: Vec<Outcome> = solver.engine.solve_batch(&grids);
        for (index, outcome) in indices.drain(..).zip(&outcomes) {
            store(index, outcome.status().into(), outcome.solution().unwrap_or(&Grid::EMPTY));
        }
    }
    status
}

fn fault(index: usize, line: &[u8; 81]) -> String {
    let offset = line.iter().position(|byte| !matches!(byte, b'.' | b'0'..=b'9')).unwrap_or(0);
    let found = line[offset].escape_ascii();
    format!("puzzles[{index}], column {}: '{found}' is not a digit or a dot", offset + 1)
}

/// The grid in `puzzle`, which must be null or a string.
unsafe fn read(puzzle: *const c_char) -> Result<Grid, (ninefold_status, String)> {
    if puzzle.is_null() {
        return Err((NINEFOLD_MISUSE, "the puzzle is NULL".into()));
    }
    // SAFETY: it is a string, and the borrow ends before anything is written.
    let text = unsafe { CStr::from_ptr(puzzle) }.to_string_lossy();
    text.parse().map_err(|error| (NINEFOLD_MALFORMED, format!("{error}")))
}

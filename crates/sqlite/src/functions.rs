//! The SQL functions. rusqlite turns a panic in one into an SQL error.

use std::cell::RefCell;

use ninefold_core::{Grid, Solver};
use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::types::{Null, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Error, ffi};

/// What a function returns, or the cause of its error.
type Answer = Result<ToSqlOutput<'static>, String>;

pub(crate) fn register(db: &Connection) -> rusqlite::Result<()> {
    define(db, "sudoku_solve", 1, solve)?;
    define(db, "sudoku_status", 1, status)?;
    define(db, "sudoku_count", 2, count)?;
    define(db, "sudoku_canon", 1, canon)
}

fn solve(solver: &mut Solver, call: &Context<'_>) -> Answer {
    let outcome = solver.solve(&puzzle(call)?);
    Ok(outcome.solution().map_or(Null.into(), |solution| solution.to_string().into()))
}

/// Like `json_valid`, this takes any value, so that a query can find the rows that hold no puzzle.
fn status(solver: &mut Solver, call: &Context<'_>) -> Answer {
    Ok(puzzle(call).map_or("malformed", |puzzle| solver.solve(&puzzle).status().name()).into())
}

fn count(solver: &mut Solver, call: &Context<'_>) -> Answer {
    let ValueRef::Integer(limit @ 1..) = call.get_raw(1) else {
        return Err("the limit must be an integer of at least 1".into());
    };
    Ok(solver.count(&puzzle(call)?, limit.cast_unsigned()).found().cast_signed().into())
}

fn canon(_: &mut Solver, call: &Context<'_>) -> Answer {
    Ok(puzzle(call)?.canon().0.to_string().into())
}

/// Defines a function with a solver of its own, which gives NULL if any argument is NULL.
fn define(
    db: &Connection,
    name: &'static str,
    arguments: i32,
    function: fn(&mut Solver, &Context<'_>) -> Answer,
) -> rusqlite::Result<()> {
    let flags = FunctionFlags::SQLITE_UTF8
        | FunctionFlags::SQLITE_DETERMINISTIC
        | FunctionFlags::SQLITE_INNOCUOUS;
    let solver = RefCell::new(Solver::new());
    db.create_scalar_function(name, arguments, flags, move |call| {
        if (0..call.len()).any(|index| call.get_raw(index) == ValueRef::Null) {
            return Ok(Null.into());
        }
        function(&mut solver.borrow_mut(), call).map_err(|cause| {
            Error::SqliteFailure(
                ffi::Error::new(ffi::SQLITE_ERROR),
                Some(format!("{name}: {cause}")),
            )
        })
    })
}

fn puzzle(call: &Context<'_>) -> Result<Grid, String> {
    let (ValueRef::Text(bytes) | ValueRef::Blob(bytes)) = call.get_raw(0) else {
        return Err("the puzzle is a number, which cannot hold 81 digits; store it as TEXT".into());
    };
    let text = str::from_utf8(bytes).map_err(|error| format!("the puzzle is not text: {error}"))?;
    text.parse().map_err(|error| format!("{error}"))
}

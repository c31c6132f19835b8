//! The SQL functions. rusqlite turns a panic in one into an SQL error.
//!
//! Most take a kind of puzzle as a last argument. Without it they read a classic grid and no other,
//! which constraints and indexes may rest on.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use ninefold_core::{Cell, Solver};
use ninefold_logic::{Hint, Techniques};
use rusqlite::functions::{Context, FunctionFlags};
use rusqlite::types::{Null, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Error, ffi};
use serde_json::json;

use crate::arguments::{grid, parser, reading, text};

/// What a function returns, or the cause of its error.
type Answer = Result<ToSqlOutput<'static>, String>;

pub(crate) fn register(db: &Connection) -> rusqlite::Result<()> {
    let stable = FunctionFlags::SQLITE_DETERMINISTIC;
    define(db, "sudoku_solve", 1..=2, stable, solve)?;
    define(db, "sudoku_status", 1..=2, stable, status)?;
    define(db, "sudoku_count", 2..=3, stable, count)?;
    define(db, "sudoku_canon", 1..=1, stable, canon)?;
    // A later version may give another hint, which would corrupt an index.
    define(db, "sudoku_hint", 2..=3, FunctionFlags::empty(), hint)
}

fn solve(solver: &mut Solver, call: &Context<'_>) -> Answer {
    let solution = match parser(call, 1)? {
        None => solver.solve(&grid(call)?).solution().map(ToString::to_string),
        Some(parser) => {
            let reading = reading(call, &parser)?;
            solver.solve(&reading.puzzle).solution().map(|solution| reading.cells(solution))
        }
    };
    Ok(solution.map_or(Null.into(), Into::into))
}

/// Like `json_valid`, this takes any value, so that a query can find the rows that hold no puzzle.
fn status(solver: &mut Solver, call: &Context<'_>) -> Answer {
    let status = match parser(call, 1)? {
        None => grid(call).map(|grid| solver.solve(&grid).status()),
        Some(parser) => reading(call, &parser).map(|it| solver.solve(&it.puzzle).status()),
    };
    Ok(status.map_or("malformed", |status| status.name()).into())
}

fn count(solver: &mut Solver, call: &Context<'_>) -> Answer {
    let ValueRef::Integer(limit @ 1..) = call.get_raw(1) else {
        return Err("the limit must be an integer of at least 1".into());
    };
    let count = match parser(call, 2)? {
        None => solver.count(&grid(call)?, limit.cast_unsigned()),
        Some(parser) => solver.count(&reading(call, &parser)?.puzzle, limit.cast_unsigned()),
    };
    Ok(count.found().cast_signed().into())
}

fn canon(_: &mut Solver, call: &Context<'_>) -> Answer {
    Ok(grid(call)?.canon().0.to_string().into())
}

/// A JSON object, with the fields of Python's `Hint`.
fn hint(solver: &mut Solver, call: &Context<'_>) -> Answer {
    let reading = match parser(call, 2)? {
        None => grid(call)?.into(),
        Some(parser) => reading(call, &parser)?,
    };
    let entries = reading.answer(text(call, 1, "the grid of entries")?);
    let entries = entries.map_err(|cause| format!("the entries: {cause}"))?;
    let hint = Hint::new(solver, &reading.puzzle, &entries, Techniques::ALL);
    let hint = hint.map_err(|error| error.to_string())?;
    let name = |cell: &Cell| cell.name(reading.puzzle.layout().size()).to_string();
    let placement = hint.placement();
    let object = json!({
        "status": hint.status().name(),
        "text": hint.describe(|digit| reading.symbols.write(digit)),
        "wrong_cells": Vec::from_iter(hint.wrong_cells().iter().map(name)),
        "placement": placement.map(|(cell, digit)| json!({"cell": name(&cell), "digit": digit.get()})),
        "steps": hint.steps(),
    });
    Ok(object.to_string().into())
}

/// Defines a function for each number of `arguments`. Each has a solver of its own, and gives NULL
/// if any argument is NULL.
fn define(
    db: &Connection,
    name: &'static str,
    mut arguments: RangeInclusive<i32>,
    flags: FunctionFlags,
    function: fn(&mut Solver, &Context<'_>) -> Answer,
) -> rusqlite::Result<()> {
    let flags = flags | FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_INNOCUOUS;
    arguments.try_for_each(|arguments| {
        let solver = RefCell::new(Solver::new());
        db.create_scalar_function(name, arguments, flags, move |call| {
            if (0..call.len()).any(|index| call.get_raw(index) == ValueRef::Null) {
                return Ok(Null.into());
            }
            function(&mut solver.borrow_mut(), call).map_err(|cause| {
                let message = Some(format!("{name}: {cause}"));
                Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_ERROR), message)
            })
        })
    })
}

//! Judging one answer, and advising on one game in progress.

use ninefold_batch::{Check, Checker};
use ninefold_core::{Options, Puzzle, Solver};
use ninefold_logic::Hint;
use ninefold_rules::Reading;
use pyo3::prelude::*;

use crate::errors::{malformed, unreviewed};
use crate::kind::{Kind, answer};
use crate::puzzle::{allowed, options};
use crate::results::{self, Object};
use crate::value::Value;
use crate::workers::run;

/// `options` are for the search that a game in progress needs.
pub(crate) fn checker(partial: bool, options: Options) -> Checker {
    if partial { Checker::partial(options) } else { Checker::new().scores(true) }
}

pub(crate) fn verdict(checker: &mut Checker, puzzle: &Reading, value: &Value) -> Check {
    checker.check_puzzle(&puzzle.puzzle, answer(puzzle, value).as_ref(), puzzle.symbols)
}

#[pyfunction]
pub(crate) fn check<'py>(
    puzzle: &Bound<'py, PyAny>,
    answer: &Bound<'py, PyAny>,
    kind: &Kind,
    partial: bool,
    max_guesses: Option<u64>,
) -> Object<'py> {
    let (py, reading) = (puzzle.py(), kind.argument(puzzle)?.into_reading());
    let size = reading.puzzle.layout().size();
    let answer = Value::from_item(answer, Some(size))?;
    let judge = |options| verdict(&mut checker(partial, options), &reading, &answer);
    let verdict = run(py, options(false, max_guesses), !reading.puzzle.is_classic(), judge)?;
    results::check(py, &verdict, size)
}

#[pyfunction]
pub(crate) fn hint<'py>(
    puzzle: &Bound<'py, PyAny>,
    entries: Option<&Bound<'py, PyAny>>,
    kind: &Kind,
    techniques: &str,
    nested: bool,
) -> Object<'py> {
    let (py, reading) = (puzzle.py(), kind.argument(puzzle)?.into_reading());
    let (layout, allowed) = (reading.puzzle.layout(), allowed(techniques, nested)?);
    let entries = entries.map(|it| Value::from_argument(it, Some(layout.size()))).transpose()?;
    let entries = entries.and_then(|entries| answer(&reading, &entries)).transpose();
    let entries = entries.map_err(|cause| malformed(format!("entries: {cause}")))?;
    let entries = entries.unwrap_or_else(|| Puzzle::empty(layout.clone()));
    let advise =
        |options| Hint::new(&mut Solver::with_options(options), &reading.puzzle, &entries, allowed);
    let hint = run(py, Options::default(), !reading.puzzle.is_classic(), advise)?;
    results::hint(py, &hint.map_err(unreviewed)?, &reading)
}

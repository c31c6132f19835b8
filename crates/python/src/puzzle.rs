//! The functions that take one puzzle. Each releases the GIL while it works.

use std::cell::RefCell;

use ninefold_core::{Count, Options, Solver};
use ninefold_logic::{Position, Rater};
use pyo3::prelude::*;

use crate::errors::{not_unique, wrong_value};
use crate::input;
use crate::results::{self, Object};
use crate::workers::Workers;

/// Counting this far takes too little time to need a thread that watches for Ctrl-C.
const QUICK_COUNT: u64 = 1000;

thread_local! {
    /// The solver for the default options, kept so that its memory is reused.
    static SOLVER: RefCell<Solver> = RefCell::default();
}

pub(crate) fn options(first: bool, max_guesses: Option<u64>) -> Options {
    max_guesses.into_iter().fold(Options::default().first(first), Options::max_guesses)
}

fn with_solver<T>(first: bool, max_guesses: Option<u64>, work: impl FnOnce(&mut Solver) -> T) -> T {
    match (first, max_guesses) {
        (false, None) => SOLVER.with_borrow_mut(work),
        _ => work(&mut Solver::with_options(options(first, max_guesses))),
    }
}

#[pyfunction]
pub(crate) fn solve<'py>(
    puzzle: &Bound<'py, PyAny>,
    first: bool,
    max_guesses: Option<u64>,
) -> Object<'py> {
    let (py, grid) = (puzzle.py(), input::grid(puzzle)?);
    let outcome = py.detach(|| with_solver(first, max_guesses, |solver| solver.solve(&grid)));
    results::outcome(py, &outcome)
}

#[pyfunction]
pub(crate) fn count<'py>(
    puzzle: &Bound<'py, PyAny>,
    limit: u64,
    max_guesses: Option<u64>,
) -> Object<'py> {
    let (py, grid) = (puzzle.py(), input::grid(puzzle)?);
    let quickly = |solver: &mut Solver| solver.count(&grid, limit.min(QUICK_COUNT));
    let mut count = py.detach(|| with_solver(false, max_guesses, quickly));
    if count == Count::AtLeast(QUICK_COUNT) && limit > QUICK_COUNT {
        let workers = Workers::new(Some(1));
        let solver = Solver::with_options(options(false, max_guesses).cancel(workers.token()));
        workers.share(py, [&mut count], &solver, |solver, it| *it = solver.count(&grid, limit))?;
    }
    results::count(py, count)
}

#[pyfunction]
pub(crate) fn rate<'py>(puzzle: &Bound<'py, PyAny>) -> Object<'py> {
    let (py, grid) = (puzzle.py(), input::grid(puzzle)?);
    results::verdict(py, py.detach(|| Rater::new().rate(&grid)).map_err(not_unique)?)
}

#[pyfunction]
pub(crate) fn explain<'py>(puzzle: &Bound<'py, PyAny>, techniques: &str) -> Object<'py> {
    let (py, grid) = (puzzle.py(), input::grid(puzzle)?);
    let allowed = techniques.parse().map_err(wrong_value)?;
    let mut explanation = Position::new(&grid).map_err(not_unique)?.explain(allowed);
    let mut steps = Vec::new();
    while let Some(step) = py.detach(|| explanation.next()) {
        py.check_signals()?;
        steps.push(step);
    }
    results::explanation(py, &steps, explanation.position())
}

#[pyfunction]
pub(crate) fn canon(puzzle: &Bound<'_, PyAny>) -> PyResult<String> {
    let grid = input::grid(puzzle)?;
    Ok(puzzle.py().detach(|| grid.canon().0.to_string()))
}

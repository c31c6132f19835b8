//! The functions that take one puzzle. Each releases the GIL while it works.

use std::cell::RefCell;

use ninefold_core::{Count, Options, Solver, Status};
use ninefold_generate::{Equivalence, Minimizer};
use ninefold_logic::{Position, Techniques};
use pyo3::prelude::*;

use crate::errors::{not_unique, refused, warn, with_status, wrong_value};
use crate::kind::{Item, Kind};
use crate::rating::Raters;
use crate::results::{self, Object};
use crate::workers::run;

/// Counting this far takes too little time to need a thread that watches for Ctrl-C.
const QUICK_COUNT: u64 = 1000;

thread_local! {
    /// The solver for the default options, kept so that its memory is reused.
    static SOLVER: RefCell<Solver> = RefCell::default();
}

pub(crate) fn options(first: bool, max_guesses: Option<u64>) -> Options {
    max_guesses.into_iter().fold(Options::default().first(first), Options::max_guesses)
}

pub(crate) fn allowed(techniques: &str, nested: bool) -> PyResult<Techniques> {
    let named: Techniques = techniques.parse().map_err(wrong_value)?;
    Ok(if nested { named | Techniques::NESTED } else { named })
}

pub(crate) fn equivalence(by_solution: bool) -> Equivalence {
    if by_solution { Equivalence::Solution } else { Equivalence::Puzzle }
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
    kind: &Kind,
    first: bool,
    max_guesses: Option<u64>,
) -> Object<'py> {
    let py = puzzle.py();
    match kind.argument(puzzle)? {
        Item::Grid(grid) => {
            let outcome = py.detach(|| with_solver(first, max_guesses, |it| it.solve(&grid)));
            results::outcome(py, &outcome, ToString::to_string, Default::default())
        }
        Item::Other(reading) => {
            let solve = |options| Solver::with_options(options).solve(&reading.puzzle);
            let outcome = run(py, options(first, max_guesses), true, solve)?;
            results::outcome(py, &outcome, |it| reading.cells(it), reading.symbols)
        }
    }
}

#[pyfunction]
pub(crate) fn count<'py>(
    puzzle: &Bound<'py, PyAny>,
    kind: &Kind,
    limit: u64,
    max_guesses: Option<u64>,
) -> Object<'py> {
    let (py, item) = (puzzle.py(), kind.argument(puzzle)?);
    if let Item::Grid(grid) = &item {
        let quickly = |solver: &mut Solver| solver.count(grid, limit.min(QUICK_COUNT));
        let count = py.detach(|| with_solver(false, max_guesses, quickly));
        if count != Count::AtLeast(QUICK_COUNT) || limit <= QUICK_COUNT {
            return results::count(py, count);
        }
    }
    let puzzle = item.into_reading().puzzle;
    let count = |options| Solver::with_options(options).count(&puzzle, limit);
    results::count(py, run(py, options(false, max_guesses), true, count)?)
}

#[pyfunction]
pub(crate) fn rate<'py>(puzzle: &Bound<'py, PyAny>, kind: &Kind, nested: bool) -> Object<'py> {
    let (py, puzzle) = (puzzle.py(), kind.argument(puzzle)?.into_reading().puzzle);
    let rate = |options| Raters::new(options, nested).rate(&puzzle);
    let rated = run(py, Options::default(), nested || !puzzle.is_classic(), rate)?;
    results::rated(py, rated.map_err(not_unique)?)
}

#[pyfunction]
pub(crate) fn explain<'py>(
    puzzle: &Bound<'py, PyAny>,
    kind: &Kind,
    techniques: &str,
    nested: bool,
    grids: bool,
) -> Object<'py> {
    let (py, puzzle) = (puzzle.py(), kind.argument(puzzle)?.into_reading().puzzle);
    let allowed = allowed(techniques, nested)?;
    let start = Position::from_puzzle(&puzzle).map_err(refused)?;
    let (steps, end) = run(py, Options::default(), true, |options| {
        let token = options.cancel_token().cloned().unwrap_or_default();
        let (mut explanation, mut steps) = (start.explain(allowed).cancel_on(token), Vec::new());
        while let Some(step) = explanation.next() {
            steps.push((step, grids.then(|| explanation.position().clone())));
        }
        (steps, explanation.position().clone())
    })?;
    results::explanation(py, &steps, &end)
}

#[pyfunction]
pub(crate) fn canon(puzzle: &Bound<'_, PyAny>, kind: &Kind, of_solution: bool) -> PyResult<String> {
    let Item::Grid(grid) = kind.argument(puzzle)? else {
        return Err(wrong_value("only a classic 9x9 grid has a minlex form"));
    };
    let form = puzzle.py().detach(|| equivalence(of_solution).forms(&[grid])[0]);
    Ok(form.map_err(needs_unique)?.to_string())
}

#[pyfunction]
pub(crate) fn shuffle(puzzle: &Bound<'_, PyAny>, kind: &Kind, seed: u64) -> PyResult<String> {
    let reading = kind.argument(puzzle)?.into_reading();
    Ok(puzzle.py().detach(|| reading.write(&reading.puzzle.shuffled(seed, 0))))
}

#[pyfunction]
pub(crate) fn minimize(
    puzzle: &Bound<'_, PyAny>,
    kind: &Kind,
    seed: u64,
    max_guesses: Option<u64>,
) -> PyResult<String> {
    let (py, reading) = (puzzle.py(), kind.argument(puzzle)?.into_reading());
    let minimize =
        |options| Minimizer::with_options(seed, options).minimize_puzzle(0, &reading.puzzle);
    let minimized = run(py, options(false, max_guesses), !reading.puzzle.is_classic(), minimize)?;
    let minimized = minimized.map_err(needs_unique)?;
    if minimized.undecided_clues > 0 {
        let kept = minimized.undecided_clues;
        warn(py, format_args!("it may not be minimal: {kept} clues took too long to test"))?;
    }
    Ok(reading.write(&minimized.puzzle))
}

fn needs_unique(status: Status) -> PyErr {
    with_status(format_args!("a unique puzzle is needed, and this one is {status}"), status)
}

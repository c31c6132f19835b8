//! The libraries' results as instances of the classes in `_results.py`, field for field.

use ninefold_core::{Count, Digit, Layout, Outcome};
use ninefold_generate::Generated;
use ninefold_logic::{Candidate, Chain, Inference, Position, Step, Verdict, cell_name};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

pub(crate) type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// Calls the class of this name, which is looked up once.
macro_rules! build {
    ($py:expr, $class:ident $fields:tt) => {{
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        CLASS.import($py, "ninefold._results", stringify!($class))?.call1($fields)
    }};
}

pub(crate) fn outcome<'py>(py: Python<'py>, outcome: &Outcome) -> Object<'py> {
    let solution = outcome.solution().map(ToString::to_string);
    let clash = outcome.clash().map(|clash| clash.to_string());
    build!(py, Outcome(outcome.status().name(), solution, clash))
}

pub(crate) fn count(py: Python<'_>, count: Count) -> Object<'_> {
    build!(py, Count(count.found(), matches!(count, Count::Exactly(_))))
}

pub(crate) fn verdict(py: Python<'_>, verdict: Verdict) -> Object<'_> {
    let (rating, hardest) = (verdict.rating(), verdict.hardest().to_string());
    build!(py, Verdict(rating.to_string(), rating.difficulty().name(), hardest))
}

pub(crate) fn generated<'py>(py: Python<'py>, made: &Generated) -> Object<'py> {
    let rating = made.rating.map(|rating| rating.to_string());
    build!(py, Generated(made.puzzle.to_string(), made.solution.to_string(), rating))
}

pub(crate) fn explanation<'py>(py: Python<'py>, steps: &[Step], end: &Position) -> Object<'py> {
    let status = if end.is_solved() { "solved" } else { "stuck" };
    let marks = Layout::classic().cells().map(|cell| end.candidates(cell).to_string());
    let (steps, marks) = (tuple(py, steps, step)?, PyTuple::new(py, marks)?);
    build!(py, Explanation(status, steps, end.grid().to_string(), marks))
}

fn step<'py>(py: Python<'py>, step: &Step) -> Object<'py> {
    let (text, technique, rating) = (step.to_string(), step.technique(), step.rating().to_string());
    let cells = PyTuple::new(py, step.cells().iter().map(|&cell| cell_name(cell).to_string()))?;
    let digits = PyTuple::new(py, step.digits().iter().map(Digit::get))?;
    let units = PyTuple::new(py, step.units().iter().map(ToString::to_string))?;
    let placed = step.placement().map(|placed| candidate(py, &placed)).transpose()?;
    let gone = tuple(py, step.eliminations(), candidate)?;
    let chains = tuple(py, step.chains(), chain)?;
    build!(py, Step(text, technique.name(), rating, cells, digits, units, placed, gone, chains))
}

fn candidate<'py>(py: Python<'py>, candidate: &Candidate) -> Object<'py> {
    build!(py, Candidate(cell_name(candidate.cell()).to_string(), candidate.digit().get()))
}

fn chain<'py>(py: Python<'py>, chain: &Chain) -> Object<'py> {
    tuple(py, chain.inferences(), inference)
}

fn inference<'py>(py: Python<'py>, inference: &Inference) -> Object<'py> {
    let (about, parents) = (inference.candidate(), PyTuple::new(py, inference.parents())?);
    let cell = cell_name(about.cell()).to_string();
    build!(py, Inference(cell, about.digit().get(), inference.holds(), parents))
}

fn tuple<'py, T>(
    py: Python<'py>,
    items: &[T],
    convert: fn(Python<'py>, &T) -> Object<'py>,
) -> Object<'py> {
    let objects: PyResult<Vec<_>> = items.iter().map(|item| convert(py, item)).collect();
    Ok(PyTuple::new(py, objects?)?.into_any())
}

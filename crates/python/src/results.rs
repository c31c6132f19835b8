//! The libraries' results as instances of the classes in `_results.py`, field for field.

use ninefold_batch::Check;
use ninefold_core::text::Symbols;
use ninefold_core::{Cell, Count, Outcome, Puzzle};
use ninefold_generate::Generated;
use ninefold_logic::{Hint, Position, Step};
use ninefold_rules::Reading;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use serde_json::{Value, json};

use crate::rating::Rated;

pub(crate) type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// The class of this name, which is looked up once.
macro_rules! class {
    ($py:expr, $class:ident) => {{
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        CLASS.import($py, "ninefold._results", stringify!($class))?
    }};
}

/// Calls the class of this name.
macro_rules! build {
    ($py:expr, $class:ident $fields:tt) => {
        class!($py, $class).call1($fields)
    };
}

/// `write` gives the text of a solution, and `symbols` are those of a clash's digit.
pub(crate) fn outcome<'py, P>(
    py: Python<'py>,
    outcome: &Outcome<P>,
    write: impl FnOnce(&P) -> String,
    symbols: Symbols,
) -> Object<'py> {
    let clash = outcome.clash().map(|clash| symbols.describe(clash));
    build!(py, Outcome(outcome.status().name(), outcome.solution().map(write), clash))
}

pub(crate) fn count(py: Python<'_>, count: Count) -> Object<'_> {
    build!(py, Count(count.found(), matches!(count, Count::Exactly(_))))
}

pub(crate) fn rated(py: Python<'_>, rated: Rated) -> Object<'_> {
    match rated {
        Rated::Classic(full) => convert(py, "verdict", &json!(full.verdict())),
        Rated::Other(grade) => build!(py, Grade(grade.difficulty().name(), grade.name())),
    }
}

/// `size` is the number of rows in the puzzle.
pub(crate) fn check<'py>(py: Python<'py>, verdict: &Check, size: usize) -> Object<'py> {
    let wrong = cell_names(py, &verdict.wrong_cells, size)?;
    build!(py, Check(verdict.status(), &verdict.reason, verdict.cells_right, wrong))
}

pub(crate) fn hint<'py>(py: Python<'py>, hint: &Hint, puzzle: &Reading) -> Object<'py> {
    let size = puzzle.puzzle.layout().size();
    let placement = hint.placement().map(|(cell, digit)| -> Object<'py> {
        build!(py, Candidate(cell.name(size).to_string(), digit.get()))
    });
    let (wrong, steps) =
        (cell_names(py, hint.wrong_cells(), size)?, convert(py, "steps", &json!(hint.steps()))?);
    let text = hint.describe(|digit| puzzle.symbols.write(digit));
    build!(py, Hint(hint.status().name(), text, wrong, placement.transpose()?, steps))
}

fn cell_names<'py>(py: Python<'py>, cells: &[Cell], size: usize) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cells.iter().map(|cell| cell.name(size).to_string()))
}

pub(crate) fn generated(py: Python<'_>, made: Generated<Puzzle>) -> Object<'_> {
    let has_rules = made.puzzle.has_rules();
    let rating = made.rating.map(|rating| rating.to_string());
    let written = Reading::new(made.puzzle, Symbols::Standard, has_rules);
    build!(py, Generated(written.write(&written.puzzle), written.cells(&made.solution), rating))
}

/// Each step may come with the position after it.
pub(crate) fn explanation<'py>(
    py: Python<'py>,
    steps: &[(Step, Option<Position>)],
    end: &Position,
) -> Object<'py> {
    let step = |(step, after): &(Step, Option<Position>)| {
        let mut data = json!(step);
        if let (Value::Object(step), Value::Object(mut after)) = (&mut data, json!(after)) {
            step.append(&mut after);
        }
        data
    };
    let mut data = json!(end);
    data["status"] = json!(if end.is_solved() { "solved" } else { "stuck" });
    data["steps"] = steps.iter().map(step).collect();
    convert(py, "explanation", &data)
}

/// The data of `ninefold-logic` in Python: a list is a tuple, and an object is an instance of the
/// class that goes with the `field` that holds it.
fn convert<'py>(py: Python<'py>, field: &str, data: &Value) -> Object<'py> {
    match data {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(truth) => truth.into_bound_py_any(py),
        Value::Number(number) => number.as_u64().into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Array(items) => {
            let items = items.iter().map(|item| convert(py, field, item));
            Ok(PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)?.into_any())
        }
        Value::Object(members) => {
            let class = match field {
                "verdict" => class!(py, Verdict),
                "explanation" => class!(py, Explanation),
                "steps" => class!(py, Step),
                "chains" | "nested" => class!(py, Inference),
                _ => class!(py, Candidate),
            };
            let arguments = PyDict::new(py);
            for (name, member) in members {
                arguments.set_item(name, convert(py, name, member)?)?;
            }
            class.call((), Some(&arguments))
        }
    }
}

//! The libraries' results as instances of the classes in `_results.py`, field for field.

use ninefold_core::{Count, Outcome};
use ninefold_generate::Generated;
use ninefold_logic::{Position, Step, Verdict};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use serde_json::{Value, json};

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

pub(crate) fn outcome<'py>(py: Python<'py>, outcome: &Outcome) -> Object<'py> {
    let solution = outcome.solution().map(ToString::to_string);
    let clash = outcome.clash().map(|clash| clash.to_string());
    build!(py, Outcome(outcome.status().name(), solution, clash))
}

pub(crate) fn count(py: Python<'_>, count: Count) -> Object<'_> {
    build!(py, Count(count.found(), matches!(count, Count::Exactly(_))))
}

pub(crate) fn verdict(py: Python<'_>, verdict: Verdict) -> Object<'_> {
    convert(py, "verdict", &json!(verdict))
}

pub(crate) fn generated<'py>(py: Python<'py>, made: &Generated) -> Object<'py> {
    let rating = made.rating.map(|rating| rating.to_string());
    build!(py, Generated(made.puzzle.to_string(), made.solution.to_string(), rating))
}

pub(crate) fn explanation<'py>(py: Python<'py>, steps: &[Step], end: &Position) -> Object<'py> {
    let mut data = json!(end);
    data["status"] = json!(if end.is_solved() { "solved" } else { "stuck" });
    data["steps"] = json!(steps);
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

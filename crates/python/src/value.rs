//! Python's values as text or numbers, copied so that they can be read without the GIL.

use ninefold_core::{Cell, Grid};
use pyo3::exceptions::{PyException, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyList, PyString, PyTuple};

use crate::errors::malformed;

const EXPECTED: &str = "a string, a list of integers or a list of rows";
const USE_MANY: &str = "for many puzzles, use a function such as solve_many or rate_many";

/// What was passed as one puzzle or answer.
pub(crate) enum Value {
    /// 81 digits and blanks. They are by far the commonest, and need no allocation.
    Grid(Grid),
    Text(String),
    /// A number for each cell, 0 being a blank.
    Numbers(Vec<i128>),
    /// A null, and the words that refuse it where one is not allowed.
    Missing(String),
    /// Anything else, and what is wrong with it.
    Fault(String),
}

impl Value {
    #[inline]
    pub(crate) fn from_text(text: &[u8]) -> Self {
        let grid = text.as_array().and_then(Grid::from_ascii);
        grid.map_or_else(|| Self::Text(String::from_utf8_lossy(text).into()), Self::Grid)
    }

    /// An argument. Its rows, if it has any, should be `size` long where that is known.
    pub(crate) fn from_argument(object: &Bound<'_, PyAny>, size: Option<usize>) -> PyResult<Self> {
        if let Ok(text) = object.cast::<PyString>() {
            return Ok(Self::from_text(text.to_string_lossy().as_bytes()));
        }
        let items = items(object)?;
        if items.first().is_some_and(PyAnyMethods::is_instance_of::<PyString>) {
            let cause = format!("expected {EXPECTED}, found a list of strings; {USE_MANY}");
            return Err(PyTypeError::new_err(cause));
        }
        if items.first().is_some_and(|item| item.len().is_ok()) {
            return numbers(&flatten(&items, size)?);
        }
        numbers(&items)
    }

    /// An item of a list, where a fault is kept in its place and not raised.
    #[inline]
    pub(crate) fn from_item(object: &Bound<'_, PyAny>, size: Option<usize>) -> PyResult<Self> {
        match object.cast_exact::<PyString>().ok().and_then(|text| text.to_str().ok()) {
            Some(text) => Ok(Self::from_text(text.as_bytes())),
            None => Self::from_unusual_item(object, size),
        }
    }

    #[cold]
    fn from_unusual_item(object: &Bound<'_, PyAny>, size: Option<usize>) -> PyResult<Self> {
        if is_null(object)? {
            return Ok(Self::Missing(wrong_type(object)));
        }
        Self::from_argument(object, size).or_else(|error| {
            let error = error.into_value(object.py()).into_bound(object.py());
            match error.is_instance_of::<PyException>() {
                true => Ok(Self::Fault(error.to_string())),
                false => Err(PyErr::from_value(error.into_any())),
            }
        })
    }
}

/// Whether it is `None`, or what pandas puts in a column for that: NaN or `pandas.NA`.
fn is_null(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    let is_nan = object.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan());
    Ok(object.is_none() || is_nan || object.get_type().name()? == "NAType")
}

fn wrong_type(object: &Bound<'_, PyAny>) -> String {
    format!("expected {EXPECTED}, found {}", object.get_type())
}

/// The items of a sequence, or of anything that NumPy takes as an array. To iterate over a data
/// frame would give the names of its columns.
fn items<'py>(object: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let py = object.py();
    let is_plain = object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>();
    let items = if !is_plain && object.hasattr(intern!(py, "__array__"))? {
        let array = py.import("numpy")?.call_method1("asanyarray", (object,))?;
        array.call_method0("tolist")?.extract().ok()
    } else {
        object.extract().ok().filter(|_| !object.is_instance_of::<PyBytes>())
    };
    items.ok_or_else(|| PyTypeError::new_err(wrong_type(object)))
}

/// The cells of `rows`. A square of another size passes here, to be refused as that size.
fn flatten<'py>(
    rows: &[Bound<'py, PyAny>],
    size: Option<usize>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let rows = rows.iter().map(items).collect::<PyResult<Vec<_>>>()?;
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    let size = size.filter(|_| !is_square).unwrap_or(rows.len());
    let holds_a_puzzle = |row: &Vec<Bound<'_, PyAny>>| {
        row.len() == size * size || row.first().is_some_and(|cell| cell.len().is_ok())
    };
    if rows.iter().all(holds_a_puzzle) && size > 1 {
        return Err(malformed(format!("each row holds more than a row of cells; {USE_MANY}")));
    }
    match (1..).zip(&rows).find(|(_, row)| row.len() != size) {
        Some((number, row)) => {
            Err(malformed(format!("row {number}: expected {size} cells, found {}", row.len())))
        }
        None => Ok(rows.concat()),
    }
}

fn numbers(cells: &[Bound<'_, PyAny>]) -> PyResult<Value> {
    let number = |(index, cell): (usize, &Bound<'_, PyAny>)| {
        cell.extract().map_err(|error: PyErr| {
            if !error.is_instance_of::<PyTypeError>(cell.py()) {
                return error;
            }
            let (place, found) = (cell_name(index, cells.len()), cell.get_type());
            PyTypeError::new_err(format!(
                "{place}: expected an integer, 0 for a blank, found {found}"
            ))
        })
    };
    cells.iter().enumerate().map(number).collect::<PyResult<_>>().map(Value::Numbers)
}

/// The name of the cell at `index` among `count`, such as `r4c7`.
pub(crate) fn cell_name(index: usize, count: usize) -> String {
    match (count.isqrt(), u16::try_from(index)) {
        (size, Ok(index)) if size * size == count => Cell::new(index).name(size).to_string(),
        _ => format!("cell {}", index + 1),
    }
}

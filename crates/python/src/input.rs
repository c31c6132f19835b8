//! Python's values as grids.

use std::fmt::Display;

use ninefold_core::{Cell, Grid, GridError};
use ninefold_logic::cell_name;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::errors::malformed;

/// The grid in some text, or in 81 integers, or in 9 rows of 9.
pub(crate) fn grid(puzzle: &Bound<'_, PyAny>) -> PyResult<Grid> {
    if let Ok(text) = puzzle.cast::<PyString>() {
        return text.to_string_lossy().parse().map_err(malformed);
    }
    let cells = cells(puzzle)?;
    let cells = cells.as_array().ok_or(GridError::Length { found: cells.len() });
    from_integers(cells.map_err(malformed)?).map_err(malformed)
}

/// The grid with these values, which are checked before they are narrowed: 256 is not a blank.
#[inline]
pub(crate) fn from_integers<T>(values: &[T; 81]) -> Result<Grid, String>
where
    T: Copy + Display + TryInto<u8>,
{
    let mut digits = [0; 81];
    for (digit, &value) in digits.iter_mut().zip(values) {
        *digit = value.try_into().unwrap_or(u8::MAX);
    }
    Grid::from_digits(digits).map_err(|error| match error {
        GridError::Value { cell, .. } => not_a_digit(cell, values[cell.index()]),
        error => error.to_string(),
    })
}

#[cold]
fn not_a_digit(cell: Cell, value: impl Display) -> String {
    format!("{}: {value} is not from 0 to 9", cell_name(cell))
}

fn cells(puzzle: &Bound<'_, PyAny>) -> PyResult<Vec<i128>> {
    let items: Option<Vec<Bound<'_, PyAny>>> = puzzle.extract().ok();
    let Some(items) = items.filter(|_| !puzzle.is_instance_of::<PyBytes>()) else {
        let found = puzzle.get_type().name()?;
        let expected = "a string, 81 integers or 9 rows of 9 integers";
        return Err(PyTypeError::new_err(format!("a puzzle is {expected}, not {found}")));
    };
    if items.first().is_some_and(|item| item.len().is_ok() && !item.is_instance_of::<PyString>()) {
        let rows: PyResult<Vec<_>> = (1..).zip(&items).map(row).collect();
        return Ok(rows?.concat());
    }
    items.iter().map(|item| item.extract()).collect()
}

fn row((number, row): (usize, &Bound<'_, PyAny>)) -> PyResult<Vec<i128>> {
    let cells: Vec<i128> = row.extract()?;
    match cells.len() {
        9 => Ok(cells),
        found => Err(malformed(format!("row {number}: expected 9 cells, found {found}"))),
    }
}

//! Python's values as grids.

use std::fmt::Display;

use ninefold_core::{Cell, Grid, GridError};
use ninefold_logic::cell_name;
use num_traits::{AsPrimitive, PrimInt};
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

/// The type of an array's cells.
pub(crate) trait Integer: PrimInt + AsPrimitive<u8> + Display {}

impl<T: PrimInt + AsPrimitive<u8> + Display> Integer for T {}

/// The grid with these values. One too wide for a byte must not pass for its low bits, and the
/// union of all the bits shows that with no branch in the loop.
#[inline]
pub(crate) fn from_integers<T: Integer>(values: &[T; 81]) -> Result<Grid, String> {
    let (mut digits, mut bits) = ([0; 81], T::zero());
    for (digit, &value) in digits.iter_mut().zip(values) {
        (*digit, bits) = (value.as_(), bits | value);
    }
    bits.to_u8().and_then(|_| Grid::from_digits(digits).ok()).ok_or_else(|| first_fault(values))
}

#[cold]
fn first_fault<T: Integer>(values: &[T; 81]) -> String {
    let index = values.iter().take_while(|value| matches!(value.to_u8(), Some(0..=9))).count();
    format!("{}: {} is not from 0 to 9", cell_name(Cell::new(index as u16)), values[index])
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

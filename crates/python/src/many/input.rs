//! A column of puzzles or answers, in one of the three forms that `_columns.py` brings it to.

use std::ops::Range;

use ninefold_core::Grid;
use num_traits::{AsPrimitive, PrimInt};
use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::value::Value;

/// Some of a column's values, which a worker can go through without the GIL.
pub(super) type Values<'a> = Box<dyn ValueIterator + 'a>;

pub(super) trait ValueIterator: Iterator<Item = Value> + Send {
    /// Moves values to `grids` for as long as they are grids, and gives the first that is not. It
    /// is compiled for each form of column, and so is faster than a call of `next` for each.
    fn take_grids(&mut self, grids: &mut Vec<Grid>) -> Option<Value>;
}

impl<I: Iterator<Item = Value> + Send> ValueIterator for I {
    fn take_grids(&mut self, grids: &mut Vec<Grid>) -> Option<Value> {
        self.find_map(|value| match value {
            Value::Grid(grid) => {
                grids.push(grid);
                None
            }
            other => Some(other),
        })
    }
}

pub(super) trait Column {
    fn len(&self) -> usize;

    /// The values in `range`. `size` is the number of rows that a puzzle should have.
    fn values(&self, range: Range<usize>, size: Option<usize>) -> PyResult<Values<'_>>;
}

/// A list, a tuple of Arrow chunks, or a contiguous array with a row of integers for each puzzle.
pub(super) fn column<'py>(object: &Bound<'py, PyAny>) -> PyResult<Box<dyn Column + 'py>> {
    if let Ok(list) = object.cast::<PyList>() {
        return Ok(Box::new(list.clone()));
    }
    if object.is_instance_of::<PyTuple>() {
        return Ok(Box::new(ArrowStrings(object.extract()?)));
    }
    macro_rules! try_as {
        ($($integer:ty),*) => {$(
            if let Ok(array) = object.extract::<PyReadonlyArray2<'py, $integer>>() {
                return Ok(Box::new(array));
            }
        )*};
    }
    try_as!(u8, i8, i64, u64, i32, u32, i16, u16);
    Err(PyTypeError::new_err("expected an array of integers"))
}

impl Column for Bound<'_, PyList> {
    fn len(&self) -> usize {
        PyListMethods::len(self)
    }

    fn values(&self, range: Range<usize>, size: Option<usize>) -> PyResult<Values<'_>> {
        let mut values = Vec::with_capacity(range.len());
        for index in range {
            values.push(Value::from_item(&self.get_item(index)?, size)?);
        }
        Ok(Box::new(values.into_iter()))
    }
}

/// For each chunk, the offsets at which its strings start and end, and their bytes.
struct ArrowStrings<'py>(Vec<(PyReadonlyArray1<'py, i64>, PyReadonlyArray1<'py, u8>)>);

impl Column for ArrowStrings<'_> {
    fn len(&self) -> usize {
        self.0.iter().map(|(offsets, _)| offsets.len() - 1).sum()
    }

    fn values(&self, mut range: Range<usize>, _: Option<usize>) -> PyResult<Values<'_>> {
        let mut parts = Vec::new();
        for (offsets, bytes) in &self.0 {
            let count = offsets.len() - 1;
            if range.start < count && !range.is_empty() {
                let offsets = &offsets.as_slice()?[range.start..=range.end.min(count)];
                parts.push((offsets, bytes.as_slice()?));
            }
            range = range.start.saturating_sub(count)..range.end.saturating_sub(count);
        }
        Ok(Box::new(parts.into_iter().flat_map(|(offsets, bytes)| {
            offsets
                .windows(2)
                .map(|ends| Value::from_text(&bytes[ends[0] as usize..ends[1] as usize]))
        })))
    }
}

impl<T: Element + PrimInt + AsPrimitive<u8> + Into<i128>> Column for PyReadonlyArray2<'_, T> {
    fn len(&self) -> usize {
        self.shape()[0]
    }

    fn values(&self, range: Range<usize>, _: Option<usize>) -> PyResult<Values<'_>> {
        let area = self.shape()[1];
        let rows = self.as_slice()?[range.start * area..range.end * area].chunks_exact(area);
        let numbers = |row: &[T]| Value::Numbers(row.iter().map(|&cell| cell.into()).collect());
        Ok(Box::new(rows.map(move |row| grid(row).map_or_else(|| numbers(row), Value::Grid))))
    }
}

/// The grid with these values. One too wide for a byte must not pass for its low bits, and the
/// union of all the bits shows that with no branch in the loop.
#[inline]
fn grid<T: PrimInt + AsPrimitive<u8>>(values: &[T]) -> Option<Grid> {
    let (mut digits, mut bits) = ([0; 81], T::zero());
    for (digit, &value) in digits.iter_mut().zip(values.as_array::<81>()?) {
        (*digit, bits) = (value.as_(), bits | value);
    }
    bits.to_u8().and_then(|_| Grid::from_digits(digits).ok())
}

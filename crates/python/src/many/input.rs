//! A column of puzzles or answers, in one of the three forms that `_columns.py` brings it to.

use std::ops::Range;

use ninefold_core::Grid;
use num_traits::{AsPrimitive, PrimInt};
use numpy::{Element, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::value::Value;
use crate::workers::with_gil;

/// Consecutive values of a column. Most often they are all classic grids, which are then copied
/// once, to the slice that the libraries take.
pub(super) struct Values<'a> {
    /// The values before the first that is not a grid.
    pub(super) grids: Vec<Grid>,
    pub(super) rest: Box<dyn Iterator<Item = Value> + Send + 'a>,
}

/// Gives some [`Values`]. The worker that needs them calls it, so that they are in its own cache.
pub(super) type Unread<'a> = Box<dyn FnOnce() -> PyResult<Values<'a>> + Send + 'a>;

impl<'a> Values<'a> {
    pub(super) fn all(self) -> impl Iterator<Item = Value> + 'a {
        self.grids.into_iter().map(Value::Grid).chain(self.rest)
    }
}

/// Which thread reads a list, for that takes the GIL. Other columns are always read by the workers.
#[derive(Clone, Copy)]
pub(super) enum ListReader {
    /// The caller's, so that no worker waits for the GIL.
    Caller,
    /// The worker that needs the items. That is for work so quick that moving the grids from one
    /// core to another would add a quarter to it, and that leaves the GIL free by making no strings.
    Worker,
}

pub(super) trait Column {
    fn len(&self) -> usize;

    /// The values in `range`. `size` is the number of rows that a puzzle should have.
    fn values(&self, range: Range<usize>, size: Option<usize>) -> PyResult<Unread<'_>>;
}

/// A list, a tuple of Arrow chunks, or a contiguous array with a row of integers for each puzzle.
pub(super) fn column<'py>(
    object: &Bound<'py, PyAny>,
    reader: ListReader,
) -> PyResult<Box<dyn Column + 'py>> {
    if let Ok(list) = object.cast::<PyList>() {
        return Ok(Box::new(List { list: list.clone(), reader }));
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

struct List<'py> {
    list: Bound<'py, PyList>,
    reader: ListReader,
}

impl Column for List<'_> {
    fn len(&self) -> usize {
        self.list.len()
    }

    fn values(&self, range: Range<usize>, size: Option<usize>) -> PyResult<Unread<'_>> {
        match self.reader {
            ListReader::Caller => {
                let values = listed_values(&self.list, range, size)?;
                Ok(Box::new(|| Ok(values)))
            }
            ListReader::Worker => {
                let list = self.list.as_unbound();
                Ok(Box::new(move || with_gil(|py| listed_values(list.bind(py), range, size))))
            }
        }
    }
}

fn listed_values<'a>(
    list: &Bound<'_, PyList>,
    range: Range<usize>,
    size: Option<usize>,
) -> PyResult<Values<'a>> {
    let grids = leading_grids(range.clone(), range.len(), |index| listed_grid(list, index));
    let value = |index| Value::from_item(&list.get_item(index)?, size);
    let rest = range.skip(grids.len()).map(value).collect::<PyResult<Vec<_>>>()?;
    Ok(Values { grids, rest: Box::new(rest.into_iter()) })
}

/// The item at `index`, if it is a string of 81 digits and blanks. The item is only borrowed:
/// counting a reference writes to each string, which takes 16 ns an item in place of 11.
#[inline]
#[expect(unsafe_code, reason = "PyO3 cannot borrow an item of a list")]
fn listed_grid(list: &Bound<'_, PyList>, index: usize) -> Option<Grid> {
    with_critical_section(list, || {
        // SAFETY: the call gives an item, or null and an error. The list keeps the item alive, since
        // no other thread can change it here, and reading an exact `str` runs no Python code.
        let item = unsafe {
            Borrowed::from_ptr_or_err(list.py(), ffi::PyList_GetItem(list.as_ptr(), index as _))
        };
        ascii_grid(item.ok()?.cast_exact::<PyString>().ok()?.to_str().ok()?.as_bytes())
    })
}

/// For each chunk, the offsets at which its strings start and end, and their bytes.
struct ArrowStrings<'py>(Vec<(PyReadonlyArray1<'py, i64>, PyReadonlyArray1<'py, u8>)>);

impl Column for ArrowStrings<'_> {
    fn len(&self) -> usize {
        self.0.iter().map(|(offsets, _)| offsets.len() - 1).sum()
    }

    fn values(&self, mut range: Range<usize>, _: Option<usize>) -> PyResult<Unread<'_>> {
        let (mut parts, wanted) = (Vec::new(), range.len());
        for (offsets, bytes) in &self.0 {
            let count = offsets.len() - 1;
            if range.start < count && !range.is_empty() {
                let offsets = &offsets.as_slice()?[range.start..=range.end.min(count)];
                parts.push((offsets, bytes.as_slice()?));
            }
            range = range.start.saturating_sub(count)..range.end.saturating_sub(count);
        }
        let strings = parts.into_iter().flat_map(|(offsets, bytes)| {
            offsets.windows(2).map(|ends| &bytes[ends[0] as usize..ends[1] as usize])
        });
        Ok(Box::new(move || {
            let grids = leading_grids(strings.clone(), wanted, ascii_grid);
            let rest = Box::new(strings.skip(grids.len()).map(Value::from_text));
            Ok(Values { grids, rest })
        }))
    }
}

impl<T: Element + PrimInt + AsPrimitive<u8> + Into<i128>> Column for PyReadonlyArray2<'_, T> {
    fn len(&self) -> usize {
        self.shape()[0]
    }

    fn values(&self, range: Range<usize>, _: Option<usize>) -> PyResult<Unread<'_>> {
        let area = self.shape()[1];
        let rows = self.as_slice()?[range.start * area..range.end * area].chunks_exact(area);
        let numbers = |row: &[T]| Value::Numbers(row.iter().map(|&cell| cell.into()).collect());
        let value = move |row| integer_grid(row).map_or_else(|| numbers(row), Value::Grid);
        Ok(Box::new(move || {
            let grids = leading_grids(rows.clone(), range.len(), integer_grid);
            let rest = Box::new(rows.skip(grids.len()).map(value));
            Ok(Values { grids, rest })
        }))
    }
}

/// The `grid` of each of `count` items, up to the first that has none.
#[inline]
fn leading_grids<T>(
    items: impl Iterator<Item = T>,
    count: usize,
    grid: impl Fn(T) -> Option<Grid>,
) -> Vec<Grid> {
    let mut grids = Vec::with_capacity(count);
    for item in items {
        let Some(grid) = grid(item) else { break };
        grids.push(grid);
    }
    grids
}

#[inline]
fn ascii_grid(text: &[u8]) -> Option<Grid> {
    Grid::from_ascii(text.as_array()?)
}

/// The grid with these values. One too wide for a byte must not pass for its low bits, and the
/// union of all the bits shows that with no branch in the loop.
#[inline]
fn integer_grid<T: PrimInt + AsPrimitive<u8>>(values: &[T]) -> Option<Grid> {
    let (mut digits, mut bits) = ([0; 81], T::zero());
    for (digit, &value) in digits.iter_mut().zip(values.as_array::<81>()?) {
        (*digit, bits) = (value.as_(), bits | value);
    }
    bits.to_u8().and_then(|_| Grid::from_digits(digits).ok())
}

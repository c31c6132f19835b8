//! Columns of results: lists, or NumPy arrays if the puzzles came as an array.

use ninefold_core::{Grid, Puzzle};
use numpy::{Element, PyArray1, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList, PyString};

use crate::results::Object;

/// Makes the columns that have one number or word for each puzzle.
#[derive(Clone, Copy)]
pub(super) struct Output<'py> {
    pub(super) py: Python<'py>,
    pub(super) as_arrays: bool,
}

impl<'py> Output<'py> {
    pub(super) fn column<T: Element + IntoPyObject<'py>>(self, items: Vec<T>) -> Object<'py> {
        match self.as_arrays {
            true => Ok(PyArray1::from_vec(self.py, items).into_any()),
            false => PyList::new(self.py, items).map(Bound::into_any),
        }
    }

    /// `count` times the same value. Most columns are mostly one value, and this is the fastest way
    /// to make them: the other items are then set one by one.
    pub(super) fn filled(self, value: impl IntoPyObject<'py>, count: usize) -> Object<'py> {
        let value = value.into_bound_py_any(self.py)?;
        if !self.as_arrays {
            return PyList::new(self.py, [value])?.mul(count);
        }
        let kind = if value.is_instance_of::<PyFloat>() { "float64" } else { "object" };
        let array = self.py.import("numpy")?.call_method1("array", ([value], kind))?;
        array.call_method1("repeat", (count,))
    }

    /// The `label` of each key, which is not a float if the column is an array. There are few
    /// distinct keys, and equal ones share one object.
    pub(super) fn labels<K: PartialEq, L: IntoPyObject<'py>>(
        self,
        mut keys: impl ExactSizeIterator<Item = K>,
        label: impl Fn(&K) -> L,
    ) -> Object<'py> {
        let count = keys.len();
        let Some(first) = keys.next() else { return self.filled(self.py.None(), 0) };
        let (column, mut known) = (self.filled(label(&first), count)?, Vec::new());
        for (index, key) in (1usize..).zip(keys).filter(|(_, key)| *key != first) {
            let place = known.iter().position(|(other, _)| *other == key).unwrap_or(known.len());
            if place == known.len() {
                let object = label(&key).into_bound_py_any(self.py)?;
                known.push((key, object));
            }
            column.set_item(index, &known[place].1)?;
        }
        Ok(column)
    }

    /// NaN stands for a missing number, and becomes `None` in a list.
    pub(super) fn floats(self, numbers: Vec<f64>) -> Object<'py> {
        if self.as_arrays {
            return self.column(numbers);
        }
        self.labels(numbers.into_iter().map(|it| (!it.is_nan()).then_some(it)), |&it| it)
    }
}

/// Where a column of grids goes: a row each in an array that Python has made, or else into strings.
pub(super) struct Grids<'a> {
    /// The rows that no piece has yet, and the length of one.
    rows: Option<(&'a mut [u8], usize)>,
}

impl<'a> Grids<'a> {
    pub(super) fn new(array: &'a mut Option<PyReadwriteArray2<'_, u8>>) -> PyResult<Self> {
        let Some(array) = array else { return Ok(Self { rows: None }) };
        let area = array.shape()[1];
        Ok(Self { rows: Some((array.as_slice_mut()?, area)) })
    }

    /// The place for the next `count` grids.
    pub(super) fn take(&mut self, count: usize) -> GridWriter<'a> {
        let rows = self.rows.as_mut().map(|(rest, area)| {
            let rows = rest.split_off_mut(..count * *area).expect("the array has a row for each");
            rows.chunks_exact_mut(*area)
        });
        let count = if rows.is_some() { 0 } else { count };
        GridWriter { rows, text: Vec::with_capacity(81 * count), ends: Vec::with_capacity(count) }
    }
}

/// Takes the grids of one piece, in order, without the GIL.
pub(super) struct GridWriter<'a> {
    rows: Option<std::slice::ChunksExactMut<'a, u8>>,
    /// If there is no array: the strings run together, and where each ends. An empty one is `None`.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl GridWriter<'_> {
    /// A missing grid is `None` among strings, and all 0 in an array.
    #[inline]
    pub(super) fn grid(&mut self, grid: Option<&Grid>) {
        match (self.rows.as_mut().and_then(Iterator::next), grid) {
            (Some(row), Some(grid)) => row[..81].copy_from_slice(grid.digits()),
            (Some(row), None) => row.fill(0),
            (None, _) => {
                grid.inspect(|grid| self.text.extend_from_slice(&grid.to_ascii()));
                self.ends.push(self.text.len());
            }
        }
    }

    /// A grid of any kind, which `write` gives the string of.
    pub(super) fn puzzle(&mut self, puzzle: &Puzzle, write: impl FnOnce(&Puzzle) -> String) {
        let Some(row) = self.rows.as_mut().and_then(Iterator::next) else {
            self.text.extend_from_slice(write(puzzle).as_bytes());
            return self.ends.push(self.text.len());
        };
        for (value, candidates) in row.iter_mut().zip(puzzle.candidates()) {
            *value = candidates.single().map_or(0, |digit| digit.get());
        }
    }

    /// Appends the strings, if it has made any.
    pub(super) fn append_to(self, list: &Bound<'_, PyList>) -> PyResult<()> {
        let mut start = 0;
        for end in self.ends {
            match &self.text[std::mem::replace(&mut start, end)..end] {
                [] => list.append(list.py().None())?,
                text => list.append(PyString::from_bytes(list.py(), text)?)?,
            }
        }
        Ok(())
    }
}
